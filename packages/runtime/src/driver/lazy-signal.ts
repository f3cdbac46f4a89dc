/** An AbortSignal costs more than a whole step, so it is made only for code that reads it. */
export class LazySignal {
  #controller: AbortController | undefined;
  #aborted = false;

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.#aborted) this.#controller.abort();
    }
    return this.#controller.signal;
  }

  static abort(target: LazySignal): void {
    target.#aborted = true;
    target.#controller?.abort();
  }
}
