export { toMermaid } from "./mermaid.js";
export { renderTraceView } from "./render.js";
