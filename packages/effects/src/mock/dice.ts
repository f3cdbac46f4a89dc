/** A stream of choices that follows from some text alone, so that a mock is a pure function of its request. */
export class Dice {
  #state = 0x811c9dc5;

  constructor(...texts: readonly string[]) {
    let state = this.#state;
    for (const text of texts) {
      for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
    }
    this.#state = state;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    const mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % count;
  }

  pick(choices: readonly string[]): string {
    return choices[this.below(choices.length)] ?? "";
  }

  /** Tells apart two texts that drew the same words. */
  mark(): string {
    return this.below(36 ** 5).toString(36);
  }
}
