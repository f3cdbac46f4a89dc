import { canonicalJson, hashText } from "@ain/spec/model";
import { type Activation, firstIdOf } from "../state/activation.js";
import type { Effect } from "./effect.js";

/** Tells requests apart and spreads retries. */
export const digest = (text: string): number => hashText(text) >>> 0;

function isSupervised({ parent }: Activation): boolean {
  return parent !== undefined && (parent.node.resolved.builtin === "supervise" || isSupervised(parent));
}

/**
 * The run's id and the effect's. A restart gives its effects new ids, but an `idempotent` one that asks
 * for the same thing again must keep its key, or the other side would take it for a second write.
 */
export function idempotencyKey(runId: string, effect: Effect, declaredIdempotent: boolean): string {
  if (!declaredIdempotent || !isSupervised(effect.owner)) return `${runId}:${effect.id}`;
  return `${runId}:${firstIdOf(effect.owner)}:${effect.index}:${digest(canonicalJson(effect.request)).toString(36)}`;
}
