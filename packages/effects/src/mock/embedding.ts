import { hashText } from "@ain/spec/model";

export const MOCK_DIMENSIONS = 256;

/** A word, or one character of a script that is written without spaces. */
const words = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu;

/** Each word adds to two of the dimensions, so texts that share words are close. The length is 1. */
export function mockEmbedding(text: string, dimensions = MOCK_DIMENSIONS): number[] {
  const vector = new Array<number>(dimensions).fill(0);
  for (const word of new Set(text.normalize("NFKC").toLowerCase().match(words) ?? [text])) {
    for (const seed of [1, 2]) {
      const place = (hashText(word, seed) >>> 8) % dimensions;
      // Longer words are rarer, and so say more.
      vector[place] = (vector[place] ?? 0) + Math.min(word.length, 8);
    }
  }
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  return vector.map((value) => Math.round((value / length) * 1e6) / 1e6);
}
