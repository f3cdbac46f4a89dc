import { thrownMessage } from "@ain/spec/model";
import { useCallback, useRef, useState } from "preact/hooks";

export interface Task<T> {
  readonly value?: T;
  readonly problem?: string;
  /** The last one to be started wins. A failure keeps the value from before. */
  readonly start: (work: Promise<T | undefined>) => void;
}

export function useTask<T>(): Task<T> {
  const [state, setState] = useState<Omit<Task<T>, "start">>({});
  const latest = useRef<Promise<unknown>>();
  const start = useCallback((work: Promise<T | undefined>): void => {
    latest.current = work;
    work.then(
      (value) => latest.current === work && setState({ value }),
      (error: unknown) =>
        latest.current === work && setState(({ value }) => ({ value, problem: thrownMessage(error) })),
    );
  }, []);
  return { ...state, start };
}
