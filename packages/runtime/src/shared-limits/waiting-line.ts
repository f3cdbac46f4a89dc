/** Another thread or process may make room at any time, and tells nobody. */
const POLL_MS = 5;

export const LATER = Symbol("later");

/** Calls that wait for room under a shared limit, in the order in which they came. */
export class WaitingLine {
  readonly #waiters = new Set<() => boolean>();
  #timer: NodeJS.Timeout | undefined;

  /** Repeats `attempt` until it gives something else than `LATER`. Undefined if the signal aborts first. */
  wait<T>(attempt: () => T | typeof LATER, signal: AbortSignal): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      this.#waiters.add(() => {
        try {
          const result = signal.aborted ? undefined : attempt();
          if (result === LATER) return false;
          resolve(result);
        } catch (error) {
          reject(error);
        }
        return true;
      });
      if (this.#waiters.size === 1) this.advance();
    });
  }

  advance(): void {
    clearTimeout(this.#timer);
    for (const isServed of this.#waiters) {
      if (!isServed()) {
        this.#timer = setTimeout(() => this.advance(), POLL_MS);
        return;
      }
      this.#waiters.delete(isServed);
    }
  }
}
