/** Follows one run: its journal as it grows, and its models' text as it streams. */
import type { Json } from "@ain/spec/model";
import { type Recording, recordingOf } from "@ain/trace-view/parts";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RunProgress } from "../../protocol.js";
import { get, type Problem, partsOf, path, problemOf } from "./client.js";
import { usePolling } from "./hooks.js";

const PAUSE_MS = { atWork: 200, atRest: 1000 };

export interface LiveRun extends RunProgress {
  /** Absent until the run has begun. */
  readonly recording?: Recording;
}

export const isAtWork = (status: string): boolean => status === "running" || status === "queued";
export const isFinal = (status: string): boolean => status === "done" || status === "cancelled";

export function useRun(id: string | undefined): { live?: LiveRun; problem?: Problem } {
  const [state, setState] = useState<{ id?: string; live?: LiveRun; problem?: Problem }>({});
  const latest = useRef<LiveRun>();
  usePolling(
    async (signal) => {
      if (id === undefined) return Infinity;
      const before = latest.current?.run.id === id ? latest.current : undefined;
      try {
        const known = before?.events ?? [];
        const progress = await get<RunProgress>(path`/studio/runs/${id}?after=${known.length}`, signal);
        if (signal.aborted) return 0;
        const isSame = progress.events.length === 0;
        const events = isSame ? known : known.concat(progress.events);
        latest.current = { ...progress, events, recording: isSame ? before?.recording : recordingOf(events) };
        setState({ id, live: latest.current });
        return isAtWork(progress.run.status) ? PAUSE_MS.atWork : PAUSE_MS.atRest;
      } catch (error) {
        if (!signal.aborted) setState({ id, live: before, problem: problemOf(error) });
        return PAUSE_MS.atRest;
      }
    },
    [id],
  );
  return state.id === id ? state : {};
}

export interface Streamed {
  readonly id: string;
  readonly agent: string;
  readonly value: Json;
  readonly isOpen: boolean;
}

/** By model call, what it has said. The stream is read from its start again whenever the run goes on. */
export function useStreamed(runId: string, isWorking: boolean): readonly Streamed[] {
  const [streamed, setStreamed] = useState<readonly Streamed[]>([]);
  useEffect(() => {
    const left = new AbortController();
    const calls = new Map<string, Streamed>();
    async function read(): Promise<void> {
      let frame = 0;
      for await (const part of partsOf(runId, left.signal)) {
        if (part.type === "finish") continue;
        const { id, agent } = part;
        const before = calls.get(id);
        if (part.type === "withdraw") calls.delete(id);
        else if (part.type === "text_end" && before) calls.set(id, { ...before, isOpen: false });
        else if (part.type === "partial") calls.set(id, { id, agent, value: part.value, isOpen: true });
        else if (part.type === "text") {
          const value = (typeof before?.value === "string" ? before.value : "") + part.text;
          calls.set(id, { id, agent, value, isOpen: true });
        }
        cancelAnimationFrame(frame);
        frame = requestAnimationFrame(() => left.signal.aborted || setStreamed([...calls.values()]));
      }
    }
    // A lost server is told by the page's banner.
    read().catch(() => undefined);
    return () => left.abort();
  }, [runId, isWorking]);
  return streamed;
}
