/** An idempotency key is the run's id and the effect's, unless the effect was asked for before under another id. */
import { canonicalJson, hashText } from "@ain/spec/model";
import { type Activation, firstIdOf, type KeptKey, outwards } from "../state/activation.js";
import type { Effect } from "../state/effect.js";

/** Tells requests apart and spreads retries. */
export const digest = (text: string): number => hashText(text) >>> 0;

export function idempotencyKey(runId: string, { key, id }: Effect): string {
  return `${runId}:${key ?? id}`;
}

function digestOf({ request }: Effect): string {
  return digest(canonicalJson(request)).toString(36);
}

function keysIn(scope: Activation, { name }: Effect, request: string): KeptKey[] {
  scope.keys ??= new Map();
  const keys = scope.keys.get(`${name} ${request}`) ?? [];
  scope.keys.set(`${name} ${request}`, keys);
  return keys;
}

/**
 * A restart gives its effects new ids. One that asks for the same thing again must keep its key, wherever in the
 * member it now comes, or the other side would take it for a second write.
 */
export function keptKey(effect: Effect, isIdempotent: boolean): string | undefined {
  const { owner } = effect;
  if (!isIdempotent && !owner.keys) return undefined;
  const supervisors = isIdempotent ? [...outwards(owner)].filter(({ node }) => node.behaviour.restarts) : [];
  const holders = owner.keys ? [owner, ...supervisors] : supervisors;
  if (holders.length === 0) return undefined;
  const request = digestOf(effect);
  const lists = holders.map((scope) => keysIn(scope, effect, request));
  const known = lists.flat();
  const first = `${firstIdOf(owner)}${owner.node.tool ? "" : `:${effect.index}`}:${request}`;
  const isFirstFree = supervisors.length > 0 && !known.some(({ key }) => key === first);
  // Members that run side by side may ask for the same thing, and each gets back its own.
  const spare = known.filter(({ inUse }) => !inUse);
  const key = (spare.find(({ key }) => key === first) ?? spare[0])?.key ?? (isFirstFree ? first : effect.id);
  for (const keys of lists) {
    const kept = keys.find((each) => each.key === key);
    if (kept) kept.inUse = true;
    else keys.push({ key, inUse: true });
  }
  return key;
}

/** Before a `supervise` starts its member again. */
export function freeKeys({ keys }: Activation): void {
  for (const alike of keys?.values() ?? []) for (const kept of alike) kept.inUse = false;
}

/** Before an effect is given up by an agent that may ask for it again. */
export function keepKey(effect: Effect): void {
  const key = effect.key ?? effect.id;
  const keys = keysIn(effect.owner, effect, digestOf(effect));
  const kept = keys.find((each) => each.key === key);
  if (kept) kept.inUse = false;
  else keys.push({ key, inUse: false });
}
