// Writes a validator for the FlowSpec's JSON Schema that runs without ajv being loaded.

import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import standalone from "ajv/dist/standalone/index.js";

const schema = createRequire(import.meta.url)("@ain/spec/flowspec.schema.json");

const ajv = new Ajv({
  code: { source: true, esm: true },
  allErrors: true,
  inlineRefs: false,
  verbose: true,
  strictTypes: false,
  messages: false,
});
// ajv copies its list of errors for each faulty part, which is quadratic in a large spec.
const code = standalone(ajv, ajv.compile(schema))
  .replaceAll("vErrors.concat(", "append(vErrors, ")
  // Nothing reads these, and they are much of the code to load.
  .replace(/schemaPath:"[^"]*",|,schema:schema\d+[\w.[\]]*(?=,)/g, "");
if (code.includes("require(")) throw new Error("The schema uses a keyword that needs ajv at run time.");

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/flowspec-validator.ts",
  `// @ts-nocheck
import type { ErrorObject } from "ajv";
${code}
function append(errors, more) {
  for (const error of more) errors.push(error);
  return errors;
}
export function schemaErrors(spec: unknown): readonly ErrorObject[] {
  return validate(spec) ? [] : validate.errors;
}
`,
);
