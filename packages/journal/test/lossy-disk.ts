import type { LogFile } from "../src/log.js";

const SECTOR = 64;

/** A file whose unsynced sectors, and whose length, may each be lost in a crash. Its writes are partial. */
export class LossyDisk implements LogFile {
  cached: Buffer;
  /** The error code of the next sync. As on Linux, what it failed to write stays in the cache, marked clean. */
  failNextSync: string | undefined;
  syncs = 0;
  #dirty = new Set<number>();

  constructor(
    private readonly roll: (below: number) => number,
    private durable: Buffer = Buffer.alloc(0),
  ) {
    this.cached = Buffer.from(durable);
  }

  async read(position: number): Promise<Uint8Array> {
    return Buffer.from(this.cached.subarray(position, position + 1 + this.roll(900)));
  }

  size(): number {
    return this.cached.length;
  }

  write(bytes: Uint8Array, position: number): number {
    const count = Math.min(bytes.length, 1 + this.roll(400));
    this.truncate(Math.max(this.cached.length, position + count));
    this.cached.set(bytes.subarray(0, count), position);
    for (let at = position; at < position + count; at++) this.#dirty.add(Math.floor(at / SECTOR));
    return count;
  }

  truncate(length: number): void {
    this.cached = Buffer.concat([this.cached], length);
  }

  async sync(): Promise<void> {
    await Promise.resolve();
    const code = this.failNextSync;
    this.failNextSync = undefined;
    if (!code) this.durable = this.#flushed(this.cached.length, () => true);
    this.#dirty.clear();
    this.syncs++;
    if (code) throw Object.assign(new Error(code), { code });
  }

  async close(): Promise<void> {}

  /** The disk as it would be found if the power went now. */
  afterPowerCut(): LossyDisk {
    const lengths = [this.durable.length, this.cached.length].sort((a, b) => a - b);
    const length = this.roll(2) ? lengths[1] : lengths[0] + this.roll(lengths[1] - lengths[0] + 1);
    return new LossyDisk(
      this.roll,
      this.#flushed(length, () => this.roll(4) > 0),
    );
  }

  #flushed(length: number, reaches: () => boolean): Buffer {
    const bytes = Buffer.concat([this.durable], length);
    for (const sector of this.#dirty) {
      const at = sector * SECTOR;
      if (at < Math.min(length, this.cached.length) && reaches())
        this.cached.copy(bytes, at, at, at + SECTOR);
    }
    return bytes;
  }
}
