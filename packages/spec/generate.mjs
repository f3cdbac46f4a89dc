// Writes the FlowSpec's JSON Schema.
import { mkdirSync, writeFileSync } from "node:fs";
import { schema } from "./flowspec-schema.mjs";

mkdirSync("generated", { recursive: true });
writeFileSync("generated/flowspec.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
