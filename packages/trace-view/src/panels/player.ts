import { countUpTo } from "@ain/spec/model";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Filter, filtered, isError, noFilter } from "../run/filter.js";
import type { Recording } from "../run/recording.js";
import { Search } from "../run/search.js";

const STEP_MS = 600;
const FRAME_MS = 40;

/** Where the reader is in a run. Playing and stepping visit only the events that pass the filter. */
export interface Player {
  readonly position: number;
  readonly visible: readonly number[];
  readonly filter: Filter;
  readonly search: Search | undefined;
  readonly playing: boolean;
  readonly speed: number;
  readonly select: (position: number) => void;
  readonly step: (by: number) => void;
  readonly toggle: () => void;
  readonly nextError: () => void;
  readonly setFilter: (change: Partial<Filter>) => void;
  readonly setSpeed: (speed: number) => void;
}

export interface PanelProps {
  readonly recording: Recording;
  readonly player: Player;
}

function stepped(visible: readonly number[], from: number, by: number): number {
  const index = by > 0 ? countUpTo(visible, from) + by - 1 : countUpTo(visible, from - 1) + by;
  return visible[Math.max(0, Math.min(visible.length - 1, index))] ?? from;
}

export function usePlayer({ events, calls, opening }: Recording): Player {
  const [position, setPosition] = useState(opening);
  const [filter, setWholeFilter] = useState(noFilter);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const search = useMemo(
    () => (filter.text ? new Search(filter.text, calls) : undefined),
    [filter.text, calls],
  );
  const visible = useMemo(() => filtered(events, filter, search), [events, filter, search]);
  const atEnd = position >= (visible.at(-1) ?? 0);

  useEffect(() => {
    if (!playing) return;
    if (atEnd) return setPlaying(false);
    const interval = Math.max(FRAME_MS, STEP_MS / speed);
    const stride = Math.round((interval * speed) / STEP_MS);
    const timer = setInterval(() => setPosition((from) => stepped(visible, from, stride)), interval);
    return () => clearInterval(timer);
  }, [playing, atEnd, speed, visible]);

  const select = (chosen: Parameters<typeof setPosition>[0]): void => {
    setPlaying(false);
    setPosition(chosen);
  };
  const step = (by: number): void => select((from) => stepped(visible, from, by));
  const toggle = (): void => {
    if (!playing && atEnd) step(-Infinity);
    setPlaying(!playing);
  };
  const nextError = (): void => {
    const errors = events.flatMap((event, index) => (isError(event) ? [index] : []));
    select(errors[countUpTo(errors, position)] ?? errors[0] ?? position);
  };
  const setFilter = (change: Partial<Filter>): void => setWholeFilter((old) => ({ ...old, ...change }));
  return {
    position,
    visible,
    filter,
    search,
    playing,
    speed,
    select,
    step,
    toggle,
    nextError,
    setFilter,
    setSpeed,
  };
}
