/** A flow as a module, for `ain flow types`. Needs Node. */
export { holdsText, type ReadFlow, readFlow } from "./bundling/flow-source.js";
export { declarationsPath, moduleDeclarations, typeScriptModule } from "./bundling/module-text.js";
