/**
 * Where durable runs are kept. A `Store` holds many runs by id, and `fileStore` is the default one.
 * The other functions work on single files. See also `@ain/journal/postgres` and `@ain/journal/codec`.
 */
export { exportJournal } from "./export-journal.js";
export {
  assertReplaceable,
  readCheckpoint,
  type StoredKind,
  storedKind,
  writeCheckpoint,
  writeTrace,
} from "./files/documents.js";
export { fileStore, journalAt } from "./files/file-store.js";
export { makeFoldersFor, syncFolder } from "./files/folders.js";
export { createJournal, openJournal } from "./files/journal-file.js";
export { hasOwner } from "./files/lock.js";
export { readEvents } from "./files/read-events.js";
export { writesInDoubt } from "./store/doubts.js";
export type {
  Latest,
  ListOptions,
  ReadOptions,
  RunLog,
  RunSummary,
  Snapshot,
  Store,
  StoredStatus,
} from "./store/store.js";
