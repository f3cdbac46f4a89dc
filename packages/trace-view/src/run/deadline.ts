import { agentOf, type Question } from "@ain/spec/model";
import { agentAt, timeLimitOf } from "../flow/outline.js";
import type { Recording } from "./recording.js";

const scopesAround = (id: string): string[] =>
  Array.from(id.matchAll(/(?<=\/[^/]+)\//g), ({ index }) => id.slice(0, index)).filter(
    (scope) => !/\/\d+$/.test(scope),
  );

/** By id, when each scope's time last began: at its first event, or at the first after it ran out. */
function beginningsOf({ events }: Recording, scopes: ReadonlySet<string>): Map<string, number> {
  const began = new Map<string, number>();
  for (const event of events) {
    if (event.type === "resume") {
      for (const id of event.retry ?? []) if (scopes.has(id)) began.set(id, event.at);
    }
    if (!("id" in event)) continue;
    if (event.type === "timer") began.delete(event.id);
    for (const scope of scopesAround(event.id)) {
      if (scopes.has(scope) && !began.has(scope)) began.set(scope, event.at);
    }
  }
  return began;
}

/**
 * When each question lapses, by its own `within` or by a `timeout` around it. A journal does not record a timer
 * until it fires, so a `timeout` whose time is computed is `unknown`.
 */
export function deadlinesOf(
  recording: Recording,
  questions: readonly Question[],
): (number | "unknown" | undefined)[] {
  const { spec, earlier, start } = recording;
  const limitOf = (scope: string): number | undefined => timeLimitOf(agentAt(spec, agentOf(scope)), spec);
  const timeouts = questions.map(({ id }) =>
    scopesAround(id).filter((scope) => limitOf(scope) !== undefined),
  );
  const began = beginningsOf(recording, new Set(timeouts.flat()));
  const dueOf = (scope: string): number =>
    earlier?.deadlines.get(scope) ?? (began.get(scope) ?? start.at) + (limitOf(scope) ?? Number.NaN);
  return questions.map(({ expires_at }, index) => {
    const due = Math.min(
      expires_at ? Date.parse(expires_at) : Infinity,
      ...(timeouts[index] ?? []).map(dueOf),
    );
    return Number.isNaN(due) ? "unknown" : Number.isFinite(due) ? due : undefined;
  });
}
