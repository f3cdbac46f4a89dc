import { hashText } from "@ain/spec/model";

/** Seeded chance. */
export class Dice {
  private state: number;

  constructor(...seed: (string | number)[]) {
    this.state = hashText(seed.join(" ")) || 1;
    this.below(2);
  }

  below = (bound: number): number => {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor(((this.state >>> 0) / 2 ** 32) * bound);
  };

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<T>(options: readonly T[]): T {
    return options[this.below(options.length)];
  }
}
