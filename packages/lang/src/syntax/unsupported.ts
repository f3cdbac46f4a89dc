/** Constructs of other languages that this one lacks, each with what to write in its place. */
import { type Fault, quote, syntaxFault } from "../text/fault.js";
import type { ErrorContext } from "./error-context.js";

interface Construct {
  readonly fits: (context: ErrorContext) => boolean;
  readonly message: string;
  readonly fix: string;
}

const isInValue = ({ expected }: ErrorContext): boolean => expected.has("&&");
const isInType = ({ expected }: ErrorContext): boolean => expected.has("|") && expected.has("[");
const opens = ({ tokens, opener }: ErrorContext, bracket: string): boolean =>
  tokens.kind(opener ?? -1) === bracket;

const constructs: readonly Construct[] = [
  {
    fits: ({ tokens, at, kind, expected }) =>
      kind === "[" && !expected.has("[") && tokens.kind((tokens.partner(at) ?? at) + 1) === ":",
    message: "the name of a field cannot be computed",
    fix: "Build a map with `to_map([{ key: KEY, value: VALUE }])`, and spread it if need be.",
  },
  {
    fits: ({ tokens, at }) => tokens.text.startsWith("...", tokens.start(at)),
    message: "only a record can have a spread",
    fix: "Join lists with `+`, and write out each argument.",
  },
  {
    fits: ({ tokens, at, expected }) => tokens.text.startsWith("=>", tokens.start(at)) && !expected.has("->"),
    message: "there are no functions of your own in an expression",
    fix: "Use a comprehension, as in `[x.name for x in xs if x.ok]`, or a TypeScript kind.",
  },
  {
    fits: (context) =>
      context.kind === ":" && opens(context, "[") && context.tokens.isWord((context.opener ?? 0) - 1),
    message: "an index cannot be a range",
    fix: "Write `slice(xs, start, end)`.",
  },
  {
    fits: (context) =>
      context.kind === "in" &&
      isInValue(context) &&
      context.tokens.partner(context.opener ?? -1) !== undefined,
    message: "`in` is not an operator",
    fix: "Write `contains(xs, x)`.",
  },
  {
    fits: (context) =>
      isInValue(context) &&
      (context.tokens.kind(context.at - 1) === "if" ||
        (context.kind === "if" && !context.expected.has("if"))),
    message: "`if` is only for comprehensions",
    fix: "Write `condition ? yes : no`.",
  },
  {
    fits: (context) => context.kind === "for" && isInValue(context) && opens(context, "["),
    message: "a comprehension has one expression and one `for`",
    fix: "Nest two, as in `flatten([[y for y in x] for x in xs])`.",
  },
  {
    fits: (context) => context.kind === "<" && isInType(context),
    message: "types take no parameters",
    fix: "Write a list as `T[]`, and a map as `{ [string]: T }`.",
  },
  {
    fits: (context) => context.kind === ".." && isInType(context),
    message: "a range needs its kind of number",
    fix: "Write it as in `int(1..5)` or `number(0..1)`.",
  },
  {
    fits: ({ kind, expected, tokens, at }) =>
      kind === ":" && expected.size === 1 && expected.has("]") && tokens.isWord(at - 1),
    message: "the key of a map has no name",
    fix: "Write `{ [string]: T }`.",
  },
  {
    fits: (context) => context.kind === "?" && isInType(context) && !context.expected.has("."),
    message: "a type cannot end in `?`",
    fix: "Write `T | null`, or make the field optional: `name?: T`.",
  },
  {
    fits: ({ kind, expected }) => kind === "->" && expected.has("max"),
    message: "edges cannot be chained",
    fix: "Write each edge by itself: `a.out -> b` and `b.out -> c`.",
  },
];

export function unsupported(context: ErrorContext): Fault | undefined {
  const { tokens, at, kind, expected } = context;
  if (kind === "end") return undefined;
  if ((kind === "," || kind === "}") && expected.size === 1 && expected.has(":") && tokens.isWord(at - 1)) {
    const name = tokens.slice(at - 1);
    const replacement = `${name}: ${name}`;
    return syntaxFault(tokens.span(at - 1), `the field ${quote(name)} has no value`, {
      fix: `Write ${quote(replacement)}.`,
      replacement,
    });
  }
  const construct = constructs.find(({ fits }) => fits(context));
  return construct && syntaxFault(tokens.span(at), construct.message, { fix: construct.fix });
}
