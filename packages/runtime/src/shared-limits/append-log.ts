/** A file of JSON records that many threads and processes append to. All of them read the records in one order. */
import fs from "node:fs";
import { promisify } from "node:util";
import { ainError } from "@ain/spec/model";

const CHUNK_BYTES = 256 * 1024;
const fdatasync = promisify(fs.fdatasync);

export class AppendLog<Entry> {
  #fd: number;
  #buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  #offset = 0;
  #syncing: Promise<void> = Promise.resolve();
  #nextSync: Promise<void> | undefined;

  constructor(readonly path: string) {
    this.#fd = fs.openSync(path, "a+", 0o600);
  }

  append(entry: Entry): void {
    // The newline in front parts a record from one that a crash tore.
    const line = `\n${JSON.stringify(entry)}\n`;
    if (fs.writeSync(this.#fd, line) < Buffer.byteLength(line))
      throw ainError("disk_full", `the disk has no room for ${this.path}`);
  }

  /** Passes on the records that are new since the last call. */
  read(take: (entry: Entry) => void): void {
    for (;;) {
      const size = fs.readSync(this.#fd, this.#buffer, 0, this.#buffer.length, this.#offset);
      const whole = this.#buffer.subarray(0, size).lastIndexOf("\n") + 1;
      this.#offset += whole;
      for (const line of this.#buffer.toString("utf8", 0, whole).split("\n")) {
        const entry = line === "" ? undefined : parsed<Entry>(line);
        if (entry) take(entry);
      }
      if (size < this.#buffer.length) return;
      if (whole === 0) this.#buffer = Buffer.allocUnsafe(2 * size);
    }
  }

  /** Calls that come during one sync share the next. */
  sync(): Promise<void> {
    this.#nextSync ??= this.#syncing.then(() => {
      this.#nextSync = undefined;
      this.#syncing = fdatasync(this.#fd);
      return this.#syncing;
    });
    return this.#nextSync;
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#nextSync ?? this.#syncing]);
    fs.closeSync(this.#fd);
    this.#fd = -1;
  }
}

/** Undefined for a line that a crash tore. */
export function parsed<Entry>(line: string): Entry | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
