// Writes a validator for the FlowSpec's JSON Schema that runs without ajv being loaded.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import standalone from "ajv/dist/standalone/index.js";

const schema = createRequire(import.meta.url)("@ain/spec/flowspec.schema.json");

// It stops at the first fault: with `allErrors`, a large spec that is wrong throughout takes quadratic time.
const ajv = new Ajv({
  code: { source: true, esm: true },
  inlineRefs: false,
  verbose: true,
  strictTypes: false,
  messages: false,
});
const code = standalone(ajv, ajv.compile(schema));
if (code.includes("require(")) throw new Error("The schema uses a keyword that needs ajv at run time.");

mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/flowspec-validator.ts", `// @ts-nocheck\n${code}\n`);
