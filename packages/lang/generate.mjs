// Building a grammar from its source takes a hundred times longer than loading a recipe, so do it once, here.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { grammar } from "ohm-js";

const recipe = JSON.parse(grammar(readFileSync("src/syntax/flow.ohm", "utf8")).toRecipe());
const text = JSON.stringify(recipe, (key, value) =>
  key === "source" || key === "sourceInterval" ? undefined : value,
);
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/recipe.ts", `export const recipe: string = ${JSON.stringify(text)};\n`);
