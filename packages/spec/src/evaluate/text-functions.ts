import { jsonText } from "../values/text.js";
import type { Argument, BuiltinFunction } from "./function.js";
import { asString } from "./operands.js";
import { builtList, builtText, scanned, searched, spend } from "./work.js";

const text = { name: "text", type: "string" } as const;
/** What a part of a text takes, in bytes, beside its place in a list. */
const PART = 32;

function caseChange(name: string, change: (text: string) => string): BuiltinFunction {
  return {
    description: `A string in ${name} case.`,
    params: [text],
    returns: "string",
    // One character can become three.
    size: ({ bytes }) => 3 * bytes,
    run: (value) => change(builtText(asString(value, name))),
  };
}

function affixTest(end: "starts" | "ends"): BuiltinFunction {
  const name = `${end}_with`;
  return {
    description: `Whether a string ${end} with another.`,
    params: [text, { name: "part", type: "string" }],
    returns: "bool",
    run: (whole, part) => asString(whole, name)[`${end}With`](searched(asString(part, name))),
  };
}

/** The parts are paid for before they are made. */
function split(whole: string, separator: string): string[] {
  let parts = separator === "" ? whole.length : 1;
  if (separator !== "") {
    const next = (from: number): number => whole.indexOf(separator, from);
    for (let at = next(0); at >= 0; at = next(at + separator.length)) parts++;
  }
  searched(whole);
  builtList(parts);
  spend(PART * parts);
  return separator === "" ? Array.from(whole) : whole.split(separator);
}

function join(parts: readonly string[], separator: string): string {
  for (const part of parts) spend(part.length + separator.length);
  return parts.join(separator);
}

function replace(value: Argument, old: Argument, replacement: Argument): string {
  const [whole, sought] = [asString(value, "replace"), asString(old, "replace")];
  return join(sought === "" ? [whole] : split(whole, sought), asString(replacement, "replace"));
}

export const textFunctions: Readonly<Record<string, BuiltinFunction>> = {
  json: {
    description: "A value as JSON text.",
    params: [{ name: "value", type: "any" }],
    returns: "string",
    size: ({ bytes }) => 2 * bytes + 2,
    run: (value) => builtText(jsonText(value ?? null)),
  },
  join: {
    description: "Strings put together, with a separator between them.",
    params: [
      { name: "parts", type: { list: "string" } },
      { name: "separator", type: "string", optional: true },
    ],
    returns: "string",
    size: (parts, separator) => parts.bytes + parts.items * Math.max(2, separator.bytes),
    run: (parts, separator = "") =>
      join(
        scanned(parts, "join").map((part) => asString(part, "join")),
        asString(separator, "join"),
      ),
  },
  split: {
    description:
      'The parts of a string between its separators, empty ones too. The separator `""` gives its code points.',
    params: [text, { name: "separator", type: "string" }],
    returns: { list: "string" },
    size: ({ bytes }) => 4 * bytes,
    run: (whole, separator) => split(asString(whole, "split"), asString(separator, "split")),
  },
  replace: {
    description:
      "A string with `new` in the place of every `old`. Both are plain text, and an empty `old` changes nothing.",
    params: [text, { name: "old", type: "string" }, { name: "new", type: "string" }],
    returns: "string",
    size: ({ bytes }, { constant }, replacement) =>
      bytes + Math.ceil(bytes / ((typeof constant === "string" && constant.length) || 1)) * replacement.bytes,
    run: replace,
  },
  starts_with: affixTest("starts"),
  ends_with: affixTest("ends"),
  lower: caseChange("lower", (value) => value.toLowerCase()),
  upper: caseChange("upper", (value) => value.toUpperCase()),
  trim: {
    description: "A string without the white space at its ends.",
    params: [text],
    returns: "string",
    run: (value) => asString(value, "trim").trim(),
  },
};
