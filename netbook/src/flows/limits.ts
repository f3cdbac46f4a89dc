/** A reader's loop must not fill the tab's memory. */
export const MOST_STEPS = 20_000;
export const MOST_BYTES = 16_000_000;

/** Roughly what a value adds to memory, beyond the lists and records that were `seen` before. */
export function addedBytes(value: unknown, seen: WeakSet<object>): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null || seen.has(value)) return 0;
  seen.add(value);
  return Object.values(value).reduce((sum: number, item) => sum + 8 + addedBytes(item, seen), 0);
}
