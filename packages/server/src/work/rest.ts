/** What a run's document becomes when a session ends. */
import type { RunResult } from "@ain/spec/model";
import type { AppOptions } from "../options.js";
import type { Notice, RunDoc } from "../runs/record.js";
import type { Outcome } from "./session.js";

const RETRIES = 6;
const FIRST_BACKOFF_MS = 1000;
const LONGEST_BACKOFF_MS = 300_000;

/** When a run that is not really at rest goes on: it was handed back, or its failure is transient. */
export function goesOnAt(
  doc: RunDoc,
  { result, isRefused }: Outcome,
  { retries = RETRIES }: AppOptions,
): number | undefined {
  const { failures = 0 } = doc;
  if (result.status === "stopped") return Date.now();
  if (isRefused || !result.error?.transient || failures >= retries) return undefined;
  return (
    Date.now() + Math.min(FIRST_BACKOFF_MS * 2 ** failures, LONGEST_BACKOFF_MS) * (0.75 + Math.random() / 4)
  );
}

function noticeOf(doc: RunDoc, result: RunResult): Notice["hook"] | undefined {
  if (result.status !== "waiting") return "settled";
  const idsOf = ({ waiting = [], in_doubt = [] }: Partial<RunResult> = {}): string[] =>
    [...waiting, ...in_doubt].map(({ id }) => id);
  const known = idsOf(doc.result);
  // A write that was sent again may be in doubt again.
  return idsOf(result).some((id) => !known.includes(id)) || result.in_doubt ? "waiting" : undefined;
}

export function atRest(doc: RunDoc, { result, isRefused }: Outcome, { on }: AppOptions): Partial<RunDoc> {
  const hook = isRefused ? undefined : noticeOf(doc, result);
  const isNew = hook && on?.[hook] && !doc.outbox?.some(({ session }) => session === doc.session);
  const sleeps = result.status === "waiting" && result.wake_at !== undefined;
  return {
    status: isRefused ? "held" : result.status,
    result,
    failures: undefined,
    cancelling: undefined,
    wakeAt: sleeps ? Date.parse(result.wake_at) : undefined,
    ...(isNew && {
      outbox: [...(doc.outbox ?? []), { hook, session: doc.session, result }],
      notifyAt: doc.notifyAt ?? 0,
    }),
  };
}
