/**
 * What a batch keeps beside its results, in `OUT.batch/`: `identity`, which says what it is a batch of; `rows/`,
 * with the journals; and `earlier.jsonl`, the results of the last run while this one writes them anew.
 */
import fs from "node:fs";
import { join } from "node:path";
import { openJournal, type RunLog } from "@ain/journal";
import { ainError, CodedError } from "@ain/spec/model";
import { writeError } from "@ain/spec/text-file";
import writeFileAtomic from "write-file-atomic";
import { isSettled, LineWriter, type StoredLine, storedLines } from "./result-lines.js";
import type { ResultLine } from "./tally.js";

const DIGEST_LENGTH = 64;
const SUM_BYTES = 4;

export interface Identity {
  /** Of the flow, and of the flags that decide what a result means. */
  readonly digest: string;
  /** A checksum of each row's input. */
  readonly sums: Uint32Array;
}

/** The rows at the start of `--out` that are settled, and stay where they are. */
export interface Prefix {
  rows: number;
  bytes: number;
}

export class BatchFolder {
  readonly journals: string;
  readonly earlier: string;
  readonly #identity: string;
  #rowsInOut = 0;

  private constructor(
    readonly out: string,
    readonly path: string,
    private readonly lock: RunLog,
  ) {
    this.journals = join(path, "rows");
    this.earlier = join(path, "earlier.jsonl");
    this.#identity = join(path, "identity");
  }

  static async open(out: string): Promise<BatchFolder> {
    try {
      const isLink = fs.lstatSync(out, { throwIfNoEntry: false })?.isSymbolicLink();
      const path = `${isLink ? fs.realpathSync(out) : out}.batch`;
      const stats = fs.statSync(out, { throwIfNoEntry: false });
      if (stats && (!stats.isFile() || (stats.size > 0 && !fs.existsSync(join(path, "identity"))))) {
        throw ainError(
          "invalid_argument",
          `${out} exists, and is not the results of a batch that can go on`,
          {
            fix: "Give --out another path, or move that file away.",
          },
        );
      }
      fs.mkdirSync(path, { recursive: true });
      // Its journals hold every prompt and answer.
      fs.writeFileSync(join(path, ".gitignore"), "*\n");
      fs.appendFileSync(join(path, "owner"), "");
      // An empty journal lends its lock, which a dead owner does not block.
      return new BatchFolder(out, path, await openJournal(join(path, "owner")));
    } catch (error) {
      if (!(error instanceof CodedError)) throw writeError(error, out);
      throw error.code === "run_locked" ? ainError("run_locked", `another batch is writing ${out}`) : error;
    }
  }

  close(): Promise<void> {
    return this.lock.close();
  }

  /**
   * Refuses other work than the batch began with, and leaves in `earlier` all results so far. `keep` is told
   * of each that is settled. Only a row that was refused, and so never ran, may have changed.
   */
  async takeOver(
    identity: Identity,
    keep: (result: ResultLine, isInPrefix: boolean) => void,
  ): Promise<Prefix> {
    const changed = this.#hasBegun() ? this.#changedRows(identity) : new Set<number>();
    const prefix = { rows: 0, bytes: 0 };
    const next = `${this.earlier}.next`;
    const fd = fs.openSync(next, "w", 0o600);
    try {
      const copy = new LineWriter(fd, next);
      for await (const lines of this.#resultsSoFar()) {
        for (const { text, result } of lines) {
          copy.write(text);
          if (result.error?.code === "invalid_input") changed.delete(result.row);
          if (!isSettled(result)) continue;
          const isInPrefix = result.row === prefix.rows + 1 && result.row <= this.#rowsInOut;
          if (isInPrefix)
            [prefix.rows, prefix.bytes] = [result.row, prefix.bytes + Buffer.byteLength(text) + 1];
          keep(result, isInPrefix);
        }
      }
      copy.flush();
      const [first] = changed;
      if (first !== undefined) throw this.#mismatch(`row ${first} of the inputs has changed`);
      fs.fsyncSync(fd);
      fs.renameSync(next, this.earlier);
    } finally {
      fs.closeSync(fd);
      fs.rmSync(next, { force: true });
    }
    const { buffer, byteOffset, byteLength } = identity.sums;
    await writeFileAtomic(
      this.#identity,
      Buffer.concat([Buffer.from(identity.digest), Buffer.from(buffer, byteOffset, byteLength)]),
    );
    return prefix;
  }

  /** A run that was killed has written only the first of them. */
  async *#resultsSoFar(): AsyncGenerator<StoredLine[]> {
    for await (const lines of storedLines(this.out)) {
      this.#rowsInOut += lines.length;
      yield lines;
    }
    yield* storedLines(this.earlier, this.#rowsInOut);
  }

  #hasBegun(): boolean {
    const hasResults = [this.out, this.earlier].some(
      (path) => fs.statSync(path, { throwIfNoEntry: false })?.size,
    );
    return fs.existsSync(this.#identity) && (hasResults || fs.existsSync(this.journals));
  }

  #changedRows({ digest, sums }: Identity): Set<number> {
    const stored = fs.readFileSync(this.#identity);
    if (stored.toString("latin1", 0, DIGEST_LENGTH) !== digest) {
      throw this.#mismatch("the flow, or one of --mock, --real-effects, --model and --temporal, has changed");
    }
    const before = new Uint32Array(
      Uint8Array.from(stored.subarray(DIGEST_LENGTH)).buffer,
      0,
      Math.floor((stored.length - DIGEST_LENGTH) / SUM_BYTES),
    );
    if (before.length !== sums.length)
      throw this.#mismatch(`the inputs had ${before.length} rows, and now have ${sums.length}`);
    const changed = new Set<number>();
    for (const [place, sum] of sums.entries()) if (sum !== before[place]) changed.add(place + 1);
    return changed;
  }

  #mismatch(what: string): CodedError {
    return ainError("flow_mismatch", `${this.out} belongs to another batch: ${what}`, {
      fix: `Undo the change, or give --out another path. To start again here, remove ${this.out} and ${this.path}.`,
    });
  }
}
