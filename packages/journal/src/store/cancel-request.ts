/** Tells an owner, once, that its run is marked to be cancelled. */
export class CancelRequest {
  readonly #listeners: (() => void)[] = [];
  #isSeen = false;

  /** Someone waits to be told, so it is worth looking for the mark. */
  get isAwaited(): boolean {
    return this.#listeners.length > 0;
  }

  listen(listener: () => void): void {
    if (this.#isSeen) listener();
    else this.#listeners.push(listener);
  }

  see(): void {
    this.#isSeen = true;
    for (const listener of this.#listeners.splice(0)) listener();
  }
}

/** How often an owner that commits nothing looks for the mark. */
export const CANCEL_POLL_MS = 250;
