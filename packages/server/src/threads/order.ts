/**
 * A turn that is cancelled may leave its thread's queue and join it again to be wound up, so its only entry can come
 * after those of later turns. This puts it back where it was asked for. `seqOf` sorts runs by when they were started.
 */
export function inOrderAsked<Entry extends { readonly run: string; readonly status?: string }>(
  entries: readonly Entry[],
  seqOf: (run: string) => string,
): Entry[] {
  const ordered: Entry[] = [];
  const seen = new Set<string>();
  for (const entry of entries) {
    const mayBeLate = entry.status === "cancelled" && !seen.has(entry.run);
    const place = mayBeLate ? ordered.findIndex(({ run }) => seqOf(run) > seqOf(entry.run)) : -1;
    ordered.splice(place < 0 ? ordered.length : place, 0, entry);
    seen.add(entry.run);
  }
  return ordered;
}
