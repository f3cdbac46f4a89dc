/**
 * A process may be paused at any moment, and wake to find its run moved on, cancelled or deleted. So a session looks at
 * the run's document once more when it owns the journal, from which time the journal's lock guards it.
 */
import type { RunLog, Store } from "@ain/journal";
import { ainError, type CodedError, type HistoryPlace, hasCode } from "@ain/spec/model";
import type { Row } from "../db/table.js";
import type { PartsWriter } from "../runs/parts.js";
import type { RunDoc } from "../runs/record.js";
import type { Services } from "../runs/services.js";
import { logWith } from "../threads/turn-journals.js";

export function claimedJournal(
  { journals, runs }: Services,
  { id, doc: { session } }: Row<RunDoc>,
  parts: PartsWriter,
  from: Omit<HistoryPlace, "mark"> | undefined,
): Store {
  const lost = (): CodedError => ainError("run_locked", `another process has taken run ${id} over`);
  // Text is stored before the result that it led to, so a call that is not made again has all its text.
  const sync = (log: RunLog): Promise<void> => parts.flushText()?.then(() => log.sync()) ?? log.sync();

  async function create(): Promise<RunLog> {
    const log = await journals.create(id, from).catch((error) => {
      throw hasCode(error, "journal_exists") ? lost() : error;
    });
    // Until its first lines are stored, there is no journal for a cancel to mark.
    let firstSync: Promise<void> | undefined;
    let cancel: (() => void) | undefined;
    const lookForCancel = async (): Promise<void> => {
      const doc = (await runs.get(id))?.doc;
      if (!doc || doc.cancelling || doc.status === "cancelled") cancel?.();
    };
    return logWith(log, {
      sync() {
        if (firstSync) return firstSync.then(() => sync(log));
        firstSync = sync(log).then(lookForCancel);
        return firstSync;
      },
      onCancelRequest(listener) {
        cancel = () => {
          cancel = undefined;
          listener();
        };
        log.onCancelRequest?.(() => cancel?.());
      },
    });
  }

  async function open(): Promise<RunLog> {
    const log = await journals.open(id);
    try {
      if ((await runs.get(id))?.doc.session !== session) throw lost();
      await parts.endCutOff(() => journals.read(id));
    } catch (error) {
      await log.close();
      throw error;
    }
    return logWith(log, { sync: () => sync(log) });
  }

  const { read, list, requestCancel } = journals;
  return { create, open, read, list, requestCancel, delete: journals.delete };
}
