// Building a grammar from its source takes a hundred times as long as loading its recipe.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { grammar } from "ohm-js";

const recipe = grammar(readFileSync("src/syntax/net.ohm", "utf8")).toRecipe();
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/recipe.ts", `export const recipe: string = ${JSON.stringify(recipe)};\n`);
