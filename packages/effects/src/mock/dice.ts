import { hashText, type Variation } from "@ain/spec/model";

/** A stream of choices that follows from some text alone, so that a mock is a pure function of its request. */
export class Dice {
  #state = 0;
  variation: Variation | undefined;

  constructor(...texts: readonly string[]) {
    for (const text of texts) this.#state = hashText(text, this.#state + 1);
  }

  varied(variation: Variation | undefined): this {
    this.variation = variation;
    this.#state ^= Math.imul(variation?.index ?? 0, 0x85ebca6b);
    return this;
  }

  /** In a variation, often one of the texts that the flow compares with. */
  literalText(): string | undefined {
    const texts = this.variation?.literals.filter((each) => typeof each === "string") ?? [];
    return texts.length > 0 && this.below(4) > 0 ? this.pick(texts) : undefined;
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
