import { thrownMessage } from "@ain/spec/model";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";

interface State<T> {
  /** It stays while the next piece of work runs, and goes if that fails or is stopped. */
  readonly value?: T;
  readonly problem?: string;
  readonly isRunning?: boolean;
}

export interface Task<T> extends State<T> {
  /** Stops the work before it. */
  readonly start: (work: (signal: AbortSignal) => Promise<T>) => void;
  /** Stops the work, and forgets its result. */
  readonly clear: () => void;
}

export function useTask<T>(): Task<T> {
  const [state, setState] = useState<State<T>>({});
  const latest = useRef<AbortController>();
  const start = useCallback<Task<T>["start"]>((work) => {
    latest.current?.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setState(({ value }) => ({ value, isRunning: true }));
    work(signal).then(
      (value) => signal.aborted || setState({ value }),
      (error: unknown) => signal.aborted || setState({ problem: thrownMessage(error) }),
    );
  }, []);
  const clear = useCallback((): void => {
    latest.current?.abort();
    setState({});
  }, []);
  useEffect(() => () => latest.current?.abort(), []);
  return { ...state, start, clear };
}
