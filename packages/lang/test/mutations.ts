import fc from "fast-check";
import { examples } from "./sources.js";

// biome-ignore format: a table
const pieces = [
  "(", ")", "[", "]", "{", "}", '"', '"""', "${", ",", ":", ".", "->", "<->", "=", "|", "?", "!", "-", ";", "\\", "\n",
  "//", "///", " agent ", " flow ", " in ", " out ", " input ", " type ", " kind ", " max ", " for ", " __proto__ ",
  " constructor ", "0", "1e999", "5m", "😀", "\ud83d", "\0", "“", "\r", "",
];

const edit = fc.record({
  at: fc.noBias(fc.nat(100_000)),
  removed: fc.constantFrom(0, 0, 1, 1, 2, 5),
  // A number stands for a token of the source itself.
  added: fc.oneof(fc.constantFrom(...pieces), fc.noBias(fc.nat(100_000))),
});

/** An example with a few of its tokens removed, replaced or added. */
export const mutants = fc
  .tuple(fc.constantFrom(...examples), fc.array(edit, { minLength: 1, maxLength: 3 }))
  .map(([[, source], edits]) => {
    const tokens = source.match(/\w+|\s+|./gs);
    for (const { at, removed, added } of edits) {
      tokens.splice(
        at % tokens.length,
        removed,
        typeof added === "number" ? tokens[added % tokens.length] : added,
      );
    }
    return tokens.join("");
  });
