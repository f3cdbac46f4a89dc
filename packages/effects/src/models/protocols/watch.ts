import type { Failure } from "../../failure.js";
import { timerDelay } from "../../settings.js";
import { cancelled, silence } from "../response/errors.js";

/** Ends a call that is cancelled or falls silent, even if its model ignores the signal. */
export class Watch {
  readonly #controller = new AbortController();
  readonly #timer: NodeJS.Timeout;
  #interrupt: ((failure: Failure) => void) | undefined;
  #failure: Failure | undefined;
  readonly signal = this.#controller.signal;

  constructor(
    private readonly cancellation: AbortSignal,
    idleMs: number,
  ) {
    this.#timer = setTimeout(() => this.#fail(silence(idleMs, true)), timerDelay(idleMs));
    if (cancellation.aborted) this.#cancel();
    cancellation.addEventListener("abort", this.#cancel);
  }

  /** Waits for the next sign of life. */
  over<T>(work: PromiseLike<T>): Promise<T> {
    this.#timer.refresh();
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      if (this.#failure) reject(this.#failure);
      work.then(resolve, reject);
    });
  }

  /** Closes the socket. */
  hangUp(): void {
    this.#controller.abort();
  }

  end(): void {
    clearTimeout(this.#timer);
    this.cancellation.removeEventListener("abort", this.#cancel);
  }

  readonly #cancel = (): void => this.#fail(cancelled(true));

  #fail(failure: Failure): void {
    this.#failure ??= failure;
    this.#interrupt?.(this.#failure);
  }
}
