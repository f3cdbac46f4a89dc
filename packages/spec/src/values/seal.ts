import { limits } from "../limits.js";
import { type Json, setField, showPath } from "./json.js";

/** A value that cannot be a message. Its text names the path. */
export class ValueError extends Error {}

class Refusal {
  readonly path: (string | number)[] = [];
  constructor(readonly reason: string) {}
}

const SIZE_OF_A_VALUE = 8;
/** Remembering a part costs about as much as copying one of this size. */
const WORTH_REMEMBERING = 200;
const DEPTHS = 256;

/** Parts that were sealed before, each with its size and depth packed in one number. */
const sealed = new WeakMap<object, number>();

// Running totals of the walk. They spare it an allocation for each value.
let size = 0;
let deepest = 0;

/**
 * A deeply frozen copy of a JSON value. Large parts that are sealed already are shared, not copied,
 * so passing on or extending a large message costs only what is new.
 */
export function seal(value: unknown, root: string): Json {
  size = 0;
  deepest = 0;
  try {
    const copy = sealPart(value, 0);
    if (size > limits.messageSize) throw tooLarge();
    return copy;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    throw new ValueError(`${showPath(root, refusal.path.reverse().slice(0, 12))} ${refusal.reason}`);
  }
}

/** A copy that its receiver may change. */
export function thaw<T extends Json>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(thaw) as unknown as T;
  const copy: Record<string, Json> = {};
  for (const key of Object.keys(value))
    setField(copy, key, thaw((value as Record<string, Json>)[key] as Json));
  return copy as T;
}

const tooLarge = (): Refusal => new Refusal(`passes the size limit of ${limits.messageSize} characters`);

function sealPart(value: unknown, depth: number): Json {
  size += SIZE_OF_A_VALUE;
  switch (typeof value) {
    case "string":
      size += value.length;
      return value;
    case "boolean":
      return value;
    case "number":
      // Adding zero turns -0, which JSON cannot hold, into 0.
      if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value + 0;
      throw new Refusal(
        Number.isFinite(value)
          ? "is past 2^53, where integers are not exact; pass it as a string"
          : `is ${value}, which is not JSON`,
      );
    case "object":
      return value === null ? null : sealContainer(value, depth + 1);
    default:
      throw new Refusal(`is ${value === undefined ? "undefined" : `a ${typeof value}`}, which is not JSON`);
  }
}

function sealContainer(value: object, depth: number): Json {
  const known = Object.isExtensible(value) ? undefined : sealed.get(value);
  const reach = depth + (known === undefined ? 0 : known % DEPTHS);
  if (reach > limits.messageDepth) {
    throw new Refusal(`is a cycle, or is nested more than ${limits.messageDepth} deep`);
  }
  if (size > limits.messageSize) throw tooLarge();
  if (known !== undefined) {
    size += Math.floor(known / DEPTHS);
    if (reach > deepest) deepest = reach;
    return value as Json;
  }
  const sizeBefore = size;
  const deepestBefore = deepest;
  deepest = depth;
  const copy = Object.freeze(Array.isArray(value) ? sealList(value, depth) : sealRecord(value, depth));
  if (size - sizeBefore >= WORTH_REMEMBERING)
    sealed.set(copy, (size - sizeBefore) * DEPTHS + deepest - depth);
  if (deepestBefore > deepest) deepest = deepestBefore;
  return copy;
}

function sealList(list: readonly unknown[], depth: number): Json[] {
  const copy: Json[] = [];
  try {
    while (copy.length < list.length) copy.push(sealPart(list[copy.length], depth));
  } catch (refusal) {
    if (refusal instanceof Refusal) refusal.path.push(copy.length);
    throw refusal;
  }
  return copy;
}

function sealRecord(record: object, depth: number): Record<string, Json> {
  const prototype: object | null = Object.getPrototypeOf(record);
  // Plain objects of another realm have another Object.prototype, which has no prototype itself.
  if (prototype !== Object.prototype && prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    throw new Refusal(`is a ${prototype.constructor?.name || "class instance"}, which is not JSON`);
  }
  const copy: Record<string, Json> = {};
  let key = "";
  try {
    for (key of Object.keys(record)) {
      const field = (record as Record<string, unknown>)[key];
      // As in TypeScript, an undefined field is an absent one.
      if (field === undefined) continue;
      size += key.length;
      setField(copy, key, sealPart(field, depth));
    }
  } catch (refusal) {
    if (refusal instanceof Refusal) refusal.path.push(key);
    throw refusal;
  }
  return copy;
}
