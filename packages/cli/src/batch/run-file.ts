/** Runs the rows of a file that are left, and writes every row's result in order. */
import { hash } from "node:crypto";
import fs from "node:fs";
import { crc32 } from "node:zlib";
import { type BatchItem, type BatchOptions, streamBatch } from "@ain/runtime";
import { ainError, type RunResult } from "@ain/spec/model";
import { writeError } from "../files/file-error.js";
import { BatchFolder, type Identity } from "./batch-folder.js";
import { type InputRow, type InputSource, inputRows } from "./input-rows.js";
import { progressBar } from "./progress-bar.js";
import { isSettled, LineWriter, type ResultLine, storedLines } from "./result-lines.js";
import { Spending, Tally } from "./tally.js";

export interface FileOutcome {
  readonly rows: number;
  /** The rows that earlier runs had settled. */
  readonly kept: number;
  readonly tally: Tally;
}

/** What runs the rows, if this machine's threads do not. */
export interface BatchHost {
  readonly name: string;
  readonly stream: typeof streamBatch;
}

const sumOf = ({ input, problem }: InputRow): number => crc32(problem ?? JSON.stringify(input));

/** Reads the whole file once, so that a fault in it shows before anything is spent. */
async function identityOf(
  source: InputSource,
  { mock, realEffects, models }: BatchOptions,
  host: BatchHost | undefined,
): Promise<Identity> {
  let [sums, count] = [new Uint32Array(1024), 0];
  for await (const rows of inputRows(source)) {
    for (const row of rows) {
      if (count === sums.length) {
        const full = sums;
        sums = new Uint32Array(2 * count);
        sums.set(full);
      }
      sums[count++] = sumOf(row);
    }
  }
  const digest = hash(
    "sha256",
    JSON.stringify([source.spec, !!mock, !!realEffects, models ?? {}, ...(host ? [host.name] : [])]),
  );
  return { digest, sums: sums.subarray(0, count) };
}

export async function runFile(
  source: InputSource,
  out: string,
  options: BatchOptions,
  host?: BatchHost,
): Promise<FileOutcome> {
  const identity = await identityOf(source, options, host);
  const folder = await BatchFolder.open(out);
  try {
    return await new FileRun(source, folder, identity, host?.stream ?? streamBatch).run(options);
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? writeError(error, out) : error;
  } finally {
    await folder.close();
  }
}

class FileRun {
  readonly #tally = new Tally();
  /** The line of each row that is on its way. */
  readonly #lines = new Map<number, number>();
  readonly #keptResults = new WeakSet<RunResult>();
  #written = 0;

  constructor(
    private readonly source: InputSource,
    private readonly folder: BatchFolder,
    private readonly identity: Identity,
    private readonly stream: typeof streamBatch,
  ) {}

  async run(options: BatchOptions): Promise<FileOutcome> {
    const { folder, identity } = this;
    const [all, unjournalled] = [new Spending(), new Spending()];
    let kept = 0;
    const prefix = await folder.takeOver(identity, (result, isInPrefix) => {
      kept++;
      all.add(result.ledger);
      if (!result.journal) unjournalled.add(result.ledger);
      if (isInPrefix) this.#tally.add(result);
    });
    this.#written = prefix.rows;
    const fd = fs.openSync(folder.out, "a");
    const bar = progressBar(identity.sums.length, kept, all.ledger.usd);
    try {
      fs.ftruncateSync(fd, prefix.bytes);
      await this.#writeRest(new LineWriter(fd, folder.out), {
        ...options,
        folder: folder.journals,
        spent: unjournalled.ledger,
        onResult: (result) => this.#keptResults.has(result) || bar.advance(result.ledger.usd),
      });
      fs.fsyncSync(fd);
      fs.rmSync(folder.earlier);
    } finally {
      bar.stop();
      fs.closeSync(fd);
    }
    return { rows: identity.sums.length, kept, tally: this.#tally };
  }

  async #writeRest(writer: LineWriter, options: BatchOptions): Promise<void> {
    const write = (result: ResultLine): void => {
      writer.write(JSON.stringify(result));
      this.#tally.add(result);
      this.#written++;
    };
    try {
      for await (const result of this.stream(this.#items(this.#written), options))
        write(this.#placed(result));
      if (this.#written === this.identity.sums.length) return;
      // After a signal, the rows that were not reached keep the results that they had.
      for await (const result of this.#earlierAfter(this.#written)) write(result);
    } finally {
      writer.flush();
    }
  }

  #placed(result: RunResult): ResultLine {
    const row = this.#written + 1;
    const line = this.#lines.get(row) ?? 0;
    this.#lines.delete(row);
    const { error } = result;
    if (error?.code !== "invalid_input") return { row, line, ...result };
    return {
      row,
      line,
      ...result,
      error: { ...error, message: `${this.source.path} line ${line}: ${error.message}` },
    };
  }

  async *#earlierAfter(rows: number): AsyncGenerator<ResultLine> {
    for await (const lines of storedLines(this.folder.earlier, rows))
      for (const { result } of lines) yield result;
  }

  async *#items(skipped: number): AsyncGenerator<BatchItem> {
    if (skipped === this.identity.sums.length) return;
    const earlier = this.#earlierAfter(skipped);
    let [row, hasEarlier] = [0, true];
    for await (const rows of inputRows(this.source)) {
      for (const each of rows) {
        if (++row <= skipped) continue;
        if (sumOf(each) !== this.identity.sums[row - 1]) throw this.#changed();
        this.#lines.set(row, each.line);
        const before: ResultLine | undefined = hasEarlier ? (await earlier.next()).value : undefined;
        hasEarlier = before !== undefined;
        yield before && isSettled(before) ? this.#kept(before) : this.#item(row, each);
      }
    }
    if (row !== this.identity.sums.length) throw this.#changed();
  }

  #kept({ row: _row, line: _line, ...result }: ResultLine): BatchItem {
    this.#keptResults.add(result);
    return { result };
  }

  #item(row: number, { input, problem }: InputRow): BatchItem {
    const { spec } = this.source;
    if (problem === undefined) return { spec, input, id: String(row) };
    const error = ainError("invalid_input", problem).toJSON();
    return {
      result: {
        status: "failed",
        flow: spec.main,
        steps: 0,
        state_hash: "",
        ledger: new Spending().ledger,
        outputs: {},
        error,
      },
    };
  }

  #changed(): Error {
    return ainError("flow_mismatch", `${this.source.path} changed while the batch was reading it`, {
      fix: "Undo the change, and run the batch again.",
    });
  }
}
