/** Runs the rows of a file that are left, and writes every row's result in order. */
import { hash } from "node:crypto";
import fs from "node:fs";
import { crc32 } from "node:zlib";
import { type BatchItem, type BatchOptions, streamBatch } from "@ain/runtime";
import { unrun } from "@ain/runtime/host";
import { ainError, type FlowSpec, type RunResult } from "@ain/spec/model";
import { writeError } from "@ain/spec/text-file";
import { type DataSet, type InputRow, inputRows } from "./inputs/input-rows.js";
import { BatchFolder, type Identity } from "./results/batch-folder.js";
import { isSettled, LineWriter, readResults } from "./results/result-lines.js";
import { type BatchSummary, type ResultLine, Spending, Tally } from "./results/tally.js";

export interface FileOptions extends DataSet, Omit<BatchOptions, "folder" | "spent" | "onResult"> {
  /** The results, as JSONL. The folder `OUT.batch` holds what the batch needs to go on. */
  readonly out: string;
  readonly host?: BatchHost | undefined;
  /** Told before the first row starts, and as each ends. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface Progress {
  readonly rows: number;
  readonly ended: number;
  readonly usd: number;
}

/** What runs the rows, if this machine's threads do not. */
export interface BatchHost {
  readonly name: string;
  readonly stream: typeof streamBatch;
}

const sumOf = ({ input, problem }: InputRow): number => crc32(problem ?? JSON.stringify(input));

/** Reads the whole file once, so that a fault in it shows before anything is spent. */
async function identityOf(spec: FlowSpec, options: FileOptions): Promise<Identity> {
  const { mock, realEffects, models, host } = options;
  let [sums, count] = [new Uint32Array(1024), 0];
  for await (const rows of inputRows(spec, options)) {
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
    JSON.stringify([spec, !!mock, !!realEffects, models ?? {}, ...(host ? [host.name] : [])]),
  );
  return { digest, sums: sums.subarray(0, count) };
}

/** Runs the rows that earlier calls with the same `out` have left. A row's failure is its result, and is not thrown. */
export async function runFile(spec: FlowSpec, options: FileOptions): Promise<BatchSummary> {
  const { out } = options;
  const identity = await identityOf(spec, options);
  const folder = await BatchFolder.open(out);
  try {
    return await new FileRun(spec, options, folder, identity).run();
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
    private readonly spec: FlowSpec,
    private readonly options: FileOptions,
    private readonly folder: BatchFolder,
    private readonly identity: Identity,
  ) {}

  async run(): Promise<BatchSummary> {
    const {
      inputs: _inputs,
      decimal: _decimal,
      out: _out,
      host: _host,
      onProgress,
      ...options
    } = this.options;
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
    let progress: Progress = { rows: identity.sums.length, ended: kept, usd: all.ledger.usd };
    try {
      onProgress?.(progress);
      fs.ftruncateSync(fd, prefix.bytes);
      await this.#writeRest(new LineWriter(fd, folder.out), {
        ...options,
        folder: folder.journals,
        spent: unjournalled.ledger,
        onResult: (result) => {
          if (this.#keptResults.has(result)) return;
          progress = { ...progress, ended: progress.ended + 1, usd: progress.usd + result.ledger.usd };
          onProgress?.(progress);
        },
      });
      fs.fsyncSync(fd);
      fs.rmSync(folder.earlier);
    } finally {
      fs.closeSync(fd);
    }
    return this.#tally.summary(identity.sums.length, kept);
  }

  async #writeRest(writer: LineWriter, options: BatchOptions): Promise<void> {
    const write = (result: ResultLine): void => {
      writer.write(JSON.stringify(result));
      this.#tally.add(result);
      this.#written++;
    };
    const stream = this.options.host?.stream ?? streamBatch;
    try {
      for await (const result of stream(this.#items(this.#written), options)) write(this.#placed(result));
      if (this.#written === this.identity.sums.length) return;
      // After a signal, the rows that were not reached keep the results that they had.
      for await (const result of readResults(this.folder.earlier, this.#written)) write(result);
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
      error: { ...error, message: `${this.options.inputs} line ${line}: ${error.message}` },
    };
  }

  async *#items(skipped: number): AsyncGenerator<BatchItem> {
    if (skipped === this.identity.sums.length) return;
    const earlier = readResults(this.folder.earlier, skipped);
    let [row, hasEarlier] = [0, true];
    for await (const rows of inputRows(this.spec, this.options)) {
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
    const { spec } = this;
    if (problem === undefined) return { spec, input, id: String(row) };
    return { result: unrun(spec.main, ainError("invalid_input", problem)) };
  }

  #changed(): Error {
    return ainError("flow_mismatch", `${this.options.inputs} changed while the batch was reading it`, {
      fix: "Undo the change, and run the batch again.",
    });
  }
}
