import {
  ainError,
  type CodedError,
  isList,
  isRecord,
  type Json,
  jsonEqual,
  preview,
  showPath,
} from "@ain/spec/model";
import type { Effect } from "../engine/state/effect.js";

export interface Divergence {
  readonly id: string;
  readonly recorded: Json;
  readonly replayed: Json;
}

export function askedOf(effect: Effect | undefined): Json {
  return effect ? { effect: effect.name, request: effect.request } : null;
}

type Part = Json | undefined;

/** The innermost place at which two values differ. */
function firstDifference(left: Part, right: Part, path: (string | number)[]): [Part, Part] {
  const areAlike = isList(left) ? isList(right) : isRecord(left) && isRecord(right);
  if (!areAlike) return [left, right];
  const [a, b] = [left, right] as [Record<string, Part>, Record<string, Part>];
  const key = [...Object.keys(a), ...Object.keys(b)].find((each) => !jsonEqual(a[each], b[each])) ?? "";
  path.push(isList(left) ? Number(key) : key);
  return firstDifference(a[key], b[key], path);
}

/** Long texts are shown from just before they part. */
function excerpts(left: Part, right: Part): string[] {
  if (typeof left !== "string" || typeof right !== "string")
    return [left, right].map((part) => preview(part, 200));
  let same = 0;
  while (same < left.length && left[same] === right[same]) same++;
  return [left, right].map((text) => preview(same > 60 ? `…${text.slice(same - 60)}` : text, 200));
}

export function divergenceError({ id, recorded, replayed }: Divergence, fix?: string): CodedError {
  const path: (string | number)[] = [];
  const [before, now] = excerpts(...firstDifference(recorded ?? undefined, replayed ?? undefined, path));
  const where = path.length > 0 ? `, in ${showPath("", path).slice(1)}` : "";
  return ainError("replay_diverged", `the run diverges at ${id}${where}: recorded ${before}, now ${now}`, {
    fix,
  });
}

export function kindDivergenceError(divergence: Divergence): CodedError {
  return divergenceError(
    divergence,
    "A kind must ask for the same effects when it runs again. Restore it, move clocks and random values into effects, then resume.",
  );
}
