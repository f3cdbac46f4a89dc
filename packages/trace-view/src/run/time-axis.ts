/** Maps time to width. Long waits are folded, so that two days of waiting leave room for two seconds of work. */
import type { RunEvent } from "@ain/spec/model";
import type { Call } from "./calls.js";

const SHORTEST_FOLD_MS = 5000;
/** Shares of the width that the rest of the run takes. */
const ONE_FOLD = 0.15;
const ALL_FOLDS = 0.5;

export interface Fold {
  readonly from: number;
  readonly to: number;
  readonly ms: number;
}

export interface TimeAxis {
  /** For each event, its place from 0 to 1. */
  readonly places: readonly number[];
  readonly folds: readonly Fold[];
  readonly totalMs: number;
  readonly foldedMs: number;
}

interface Gap {
  readonly ms: number;
  readonly idle: boolean;
}

/** The time before each event, and whether any effect was at work in it. */
function gapsOf(events: readonly RunEvent[], calls: Iterable<Call>): Gap[] {
  const changes = new Map<number, number>();
  for (const { kind, attempts } of calls) {
    for (const { opened, closed } of attempts) {
      if (kind === "wait" || opened === closed) continue;
      changes.set(opened, 1);
      if (closed !== undefined) changes.set(closed, -1);
    }
  }
  let working = 0;
  let clock = events[0]?.at ?? 0;
  return events.map((event, position) => {
    // A clock can be set back, and a run can move to a machine whose clock is behind.
    const gap = { ms: Math.max(0, event.at - clock), idle: working === 0 || event.type === "resume" };
    clock = event.at;
    working += changes.get(position) ?? 0;
    return gap;
  });
}

const sumOf = (gaps: readonly { ms: number }[]): number => gaps.reduce((sum, { ms }) => sum + ms, 0);

export function timeAxisOf(events: readonly RunEvent[], calls: Iterable<Call>): TimeAxis {
  const gaps = gapsOf(events, calls);
  const threshold = Math.max(SHORTEST_FOLD_MS, sumOf(gaps.filter(({ idle }) => !idle)) / 2);
  const isFolded = ({ ms, idle }: Gap): boolean => idle && ms > threshold;
  const folded = gaps.filter(isFolded);
  const [totalMs, foldedMs] = [sumOf(gaps), sumOf(folded)];
  const foldWidth = Math.max(1, totalMs - foldedMs) * Math.min(ONE_FOLD, ALL_FOLDS / folded.length);
  const width = totalMs - foldedMs + foldWidth * folded.length || 1;
  const folds: Fold[] = [];
  let reached = 0;
  const places = gaps.map((gap) => {
    const from = reached / width;
    reached += isFolded(gap) ? foldWidth : gap.ms;
    if (isFolded(gap)) folds.push({ from, to: reached / width, ms: gap.ms });
    return reached / width;
  });
  return { places, folds, totalMs, foldedMs };
}
