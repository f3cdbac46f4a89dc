import type { EffectCall } from "@ain/spec/model";
import type { Effect } from "../engine/effects/effect.js";
import { idempotencyKey } from "../engine/effects/key.js";
import type { Run } from "../engine/state/run.js";

export function callOf(run: Run, effect: Effect, runId: string): EffectCall {
  const operation = run.program.operation(effect.name);
  const call: { -readonly [Key in keyof EffectCall]: EffectCall[Key] } = {
    id: effect.id,
    key: idempotencyKey(runId, effect, operation.idempotent === true),
    effect: effect.name,
    via: effect.via,
    request: effect.request,
    attempt: effect.attempt,
    repeatable: !effect.write,
  };
  const schema = effect.owner.node.behaviour.resultSchema ?? operation.resultSchema;
  if (schema) call.result_schema = schema;
  if (effect.reservation?.usage) call.reserved = effect.reservation.usage;
  return call;
}
