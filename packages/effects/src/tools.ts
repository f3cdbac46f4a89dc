/** The schemas of handlers that have one. */
export { inputConflict, outputConflict } from "./tools/agreement.js";
export { readSchema, type ToolSchema } from "./tools/schema.js";
