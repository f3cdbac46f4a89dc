import { useEffect, useRef, useState } from "preact/hooks";
import { get, type Problem, problemOf } from "./client.js";

const CHANGED = "ain-changed";

/** Calls `look` now, again as many milliseconds after as it asks for, and at once when the user has changed something. */
export function usePolling(look: (signal: AbortSignal) => Promise<number>, keys: readonly unknown[]): void {
  useEffect(() => {
    let round = new AbortController();
    let timer: number | undefined;
    const stop = (): void => {
      round.abort();
      clearTimeout(timer);
    };
    const again = async (): Promise<void> => {
      stop();
      round = new AbortController();
      const { signal } = round;
      const pauseMs = await look(signal);
      if (!signal.aborted && pauseMs < Infinity) timer = window.setTimeout(again, pauseMs);
    };
    void again();
    addEventListener(CHANGED, again);
    return () => {
      stop();
      removeEventListener(CHANGED, again);
    };
  }, keys);
}

export interface Loaded<T> {
  /** It stays through a failure, so the page keeps what it showed. */
  readonly data?: T;
  readonly problem?: Problem;
}

export function useLoaded<T>(url: string, everyMs: number | ((data: T) => number) = 2000): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  usePolling(
    async (signal) => {
      try {
        const data = await get<T>(url, signal);
        if (!signal.aborted) setLoaded({ data });
        return typeof everyMs === "number" ? everyMs : everyMs(data);
      } catch (error) {
        if (!signal.aborted) setLoaded(({ data }) => ({ data, problem: problemOf(error) }));
        return 1000;
      }
    },
    [url],
  );
  return loaded;
}

export interface Action {
  readonly isBusy: boolean;
  readonly problem: Problem | undefined;
  /** A second press while the first is under way does nothing. */
  run(task: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; problem?: Problem }>({ isBusy: false });
  const isBusy = useRef(false);
  async function run(task: () => Promise<unknown>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setState({ isBusy: true });
    const problem = await task().then(() => undefined, problemOf);
    isBusy.current = false;
    setState({ isBusy: false, problem });
    dispatchEvent(new Event(CHANGED));
  }
  return { isBusy: state.isBusy, problem: state.problem, run };
}

/** State that outlasts a reload of this tab. A component that changes `key` must be made anew. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => {
    const kept = sessionStorage.getItem(key);
    return kept === null ? initial : JSON.parse(kept).value;
  });
  const keep = (value: T): void => {
    setValue(value);
    try {
      sessionStorage.setItem(key, JSON.stringify({ value }));
    } catch {
      // A draft past the browser's quota is still sent, and only an older one must not come back.
      sessionStorage.removeItem(key);
    }
  };
  return [value, keep];
}
