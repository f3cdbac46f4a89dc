import type { Json } from "@ain/spec/model";

/** Fewer characters than this are read about as quickly as they are skipped. */
const LEAST_LENGTH = 32 * 1024;
/** Equal strings of this length are stored once. */
const SHARED_LENGTH = 200;

/**
 * Says when a snapshot should be a restart point, which stores the whole state again. That is when the lines since
 * the last one are far longer, so that storage stays linear and a resume reads little more than the state.
 */
export class RestartPolicy {
  #length = 0;
  #threshold = LEAST_LENGTH;

  /** What follows a restart point stores its long values again too, such as a prompt. */
  count(line: string): void {
    this.#length += line.length;
    this.#threshold = Math.max(this.#threshold, 3 * line.length);
  }

  isDue(state: Json): boolean {
    return this.#length >= this.#threshold && this.#length >= 2 * storedLength(state, new Set());
  }
}

/** About the length of a value as JSON, with its shared parts counted once. */
function storedLength(value: Json | undefined, seen: Set<Json>): number {
  if (typeof value === "string" && value.length < SHARED_LENGTH) return value.length + 3;
  if (!value || typeof value === "number" || value === true) return 4;
  if (seen.size === seen.add(value).size) return 0;
  if (typeof value === "string") return value.length;
  let length = 2;
  if (Array.isArray(value)) for (const item of [...value]) length += storedLength(item, seen);
  else for (const [key, field] of Object.entries(value)) length += key.length + 3 + storedLength(field, seen);
  return length;
}
