import { hashText } from "@ain/spec/model";

/** When each provider may next be called, in milliseconds since 1970. */
export interface RetryGate {
  opensAt(provider: string): number;
  /** Never opens a gate earlier than it was to open. */
  closeUntil(provider: string, time: number): void;
}

export interface SharedRetryGate extends RetryGate {
  /** Post this to a worker, and give it to `createRetryGate` there. */
  readonly memory: SharedArrayBuffer;
}

const SLOTS = 256;

/** A gate that worker threads can share. Each slot holds a provider's fingerprint, then its time. */
export function createRetryGate(memory = new SharedArrayBuffer(SLOTS * 16)): SharedRetryGate {
  const cells = new BigInt64Array(memory);

  function timeCell(provider: string, claim: boolean): number | undefined {
    const fingerprint = BigInt(hashText(provider)) * 2n + 1n;
    for (let cell = 0; cell < cells.length; cell += 2) {
      const owner = claim ? Atomics.compareExchange(cells, cell, 0n, fingerprint) : Atomics.load(cells, cell);
      if (owner === fingerprint || (claim && owner === 0n)) return cell + 1;
      if (owner === 0n) break;
    }
    // In a full table a new provider has no gate, and only the engine's own backoff slows its callers.
    return undefined;
  }

  return {
    memory,
    opensAt(provider) {
      const cell = timeCell(provider, false);
      return cell === undefined ? 0 : Number(Atomics.load(cells, cell));
    },
    closeUntil(provider, time) {
      const cell = timeCell(provider, true);
      if (cell === undefined) return;
      const until = BigInt(Math.ceil(time));
      for (let seen = Atomics.load(cells, cell); seen < until; seen = Atomics.load(cells, cell)) {
        Atomics.compareExchange(cells, cell, seen, until);
      }
    },
  };
}
