// Building a grammar from its source takes a hundred times longer than loading a recipe, so do it once, here.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { grammar } from "ohm-js";

// Ohm skips spaces in the rules whose names start with a capital.
const lexical = (name) => name.replace(/^(?=[A-Z])/, "rule");

/**
 * In a shape each token is followed by one space. So each terminal takes its own space, which makes it a whole
 * token, and no rule skips any: looking for spaces was most of Ohm's work.
 */
function forShapes(key, node) {
  if (key === "source" || key === "sourceInterval") return undefined;
  if (node?.[0] === "terminal") return ["terminal", {}, `${node[2]} `];
  if (node?.[0] === "app") return node.with(2, lexical(node[2]));
  if (node?.[0] === "grammar") {
    const rules = Object.entries(node[5]).map(([name, rule]) => [lexical(name), rule]);
    return [...node.slice(0, 4), null, Object.fromEntries(rules)];
  }
  return node;
}

const recipe = JSON.parse(grammar(readFileSync("src/syntax/flow.ohm", "utf8")).toRecipe());
const text = JSON.stringify(recipe, forShapes);
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/recipe.ts", `export const recipe: string = ${JSON.stringify(text)};\n`);
