// Writes the FlowSpec's JSON Schema, and a validator for it that runs without ajv being loaded.
import { mkdirSync, writeFileSync } from "node:fs";
import Ajv from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { schema } from "./flowspec-schema.mjs";

const ajv = new Ajv({
  code: { source: true, esm: true },
  allErrors: true,
  verbose: true,
  strictTypes: false,
  messages: false,
});
const code = standalone(ajv, ajv.compile(schema));
if (code.includes("require(")) throw new Error("The schema uses a keyword that needs ajv at run time.");

mkdirSync("generated", { recursive: true });
mkdirSync("src/generated", { recursive: true });
writeFileSync("generated/flowspec.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
writeFileSync(
  "src/generated/flowspec-validator.ts",
  `// @ts-nocheck
import type { ErrorObject } from "ajv";
${code}
export function schemaErrors(spec: unknown): readonly ErrorObject[] {
  return validate(spec) ? [] : validate.errors;
}
`,
);
