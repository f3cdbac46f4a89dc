/** What a user gives a run: answers to its questions, and rulings on its effects in doubt. */
import { ainError, type Json, jsonEqual, nearest, seal, ValueError } from "@ain/spec/model";
import type { Effect } from "../engine/effects/effect.js";
import { isQuestion } from "../engine/result.js";
import type { Run } from "../engine/state/run.js";

export type Answer = { readonly value: Json } | { readonly problem: string };

export function checkAnswer(run: Run, { name, owner }: Effect, given: unknown): Answer {
  try {
    const value = seal(given, "the answer");
    // Nothing will read the result of an effect that was cancelled.
    if (owner.phase === "ended") return { value };
    const problem =
      run.program.operation(name).checkResult?.(value, "the answer") ??
      owner.node.behaviour.checkResult?.(owner, value);
    return problem ? { problem } : { value };
  } catch (error) {
    if (error instanceof ValueError) return { problem: error.message };
    throw error;
  }
}

/** A write that was in flight at a crash is in doubt as soon as the run resumes. */
function isInDoubt({ phase, write }: Effect): boolean {
  return phase === "doubt" || (phase === "running" && write);
}

function find(run: Run, id: string, what: string, fits: (effect: Effect) => boolean): Effect {
  const effect = run.effects?.get(id);
  if (effect && fits(effect)) return effect;
  const open = [...(run.effects?.values() ?? [])].filter(fits).map((each) => each.id);
  throw ainError("invalid_input", `the run has no ${what} with the id \`${id}\``, {
    fix:
      open.length === 0
        ? "Resume without it."
        : `Use ${nearest(id, open) ?? `one of: ${open.slice(0, 20).join(", ")}`}.`,
  });
}

export interface Rulings {
  readonly answers?: Readonly<Record<string, unknown>> | undefined;
  readonly retry?: readonly string[] | undefined;
}

/** Refuses them all, before anything is recorded, unless each is valid. Repeating an earlier answer is harmless. */
export function checkRulings(
  run: Run,
  { answers = {}, retry = [] }: Rulings,
  earlier: ReadonlyMap<string, Json>,
): Map<Effect, Json> {
  for (const id of retry) {
    find(run, id, "effect in doubt", isInDoubt);
    if (Object.hasOwn(answers, id))
      throw ainError("invalid_input", `\`${id}\` cannot be both answered and retried`);
  }
  const accepted = new Map<Effect, Json>();
  for (const [id, given] of Object.entries(answers)) {
    if (earlier.has(id) && jsonEqual(earlier.get(id), given as Json)) continue;
    const effect = find(
      run,
      id,
      "open question or effect in doubt",
      (each) => isQuestion(each) || isInDoubt(each),
    );
    const answer = checkAnswer(run, effect, given);
    if ("problem" in answer) throw ainError("invalid_input", `for \`${id}\`, ${answer.problem}`);
    accepted.set(effect, answer.value);
  }
  return accepted;
}
