export { toMermaid } from "./mermaid.js";
export { renderTraceView } from "./render.js";
export { EvaluationReport } from "./report/render.js";
