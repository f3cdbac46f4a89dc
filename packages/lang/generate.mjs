// Writes the grammar as a recipe, which loads a hundred times faster than its source, and the tables that follow from it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { grammar, pexprs } from "ohm-js";

const flow = grammar(readFileSync("src/syntax/flow.ohm", "utf8"));
const terminals = Object.values(flow.rules).flatMap(
  ({ body }) => `${body}`.match(/(?<=")[^\s"\\]+(?= ")/g) ?? [],
);
const keywords = terminals.filter((text) => /^[a-z]{2,}$/.test(text));
const symbols = terminals.filter((text) => /^[^\w$…]+$/.test(text)).sort((a, b) => b.length - a.length);

/** What a rule is sure to match, in order. `…` stands for a part that takes many forms. */
function sequenceOf(expr) {
  if (expr instanceof pexprs.Terminal) return [expr.obj.trimEnd()];
  if (expr instanceof pexprs.Seq) return expr.factors.flatMap(sequenceOf);
  if (!(expr instanceof pexprs.Apply)) return ["…"];
  if (["name", "string"].includes(expr.ruleName)) return [expr.ruleName];
  const inner = sequenceOf(flow.rules[expr.ruleName].body);
  return inner[0] === "…" ? ["…"] : inner;
}

/** The first tokens of each alternative, which tell it from the rest of another statement. */
function startsOf(rule) {
  return flow.rules[rule].body.terms.map((alternative) => {
    const sequence = sequenceOf(alternative);
    const last = sequence.findIndex((part, index) =>
      part === "…" ? index > 1 : symbols.includes(part) && part !== ".",
    );
    return last < 0 ? sequence : sequence.slice(0, sequence[last] === "…" ? last : last + 1);
  });
}

const table = (name, value) => `export const ${name} = ${JSON.stringify(value)} as const;\n`;
const starts = { declaration: startsOf("declaration"), statement: startsOf("statement") };
const firsts = Object.values(starts).flatMap((patterns) => patterns.map(([first]) => first));
const usedOnce = (keyword) => keywords.filter((each) => each === keyword).length === 1;

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/grammar.ts",
  table("keywords", [...new Set(keywords)]) +
    table("symbols", [...new Set(symbols)]) +
    table("starts", starts) +
    table("startOnlyKeywords", firsts.filter(usedOnce)) +
    `export const recipe: string = ${JSON.stringify(flow.toRecipe())};\n`,
);
