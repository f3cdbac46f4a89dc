/**
 * What each name in a FlowSpec means, said once for the checker, the cost model, permissions, the engine and editors.
 *
 * A name that the spec declares wins over a built-in one, so a new built-in changes no flow. Resolving is total and
 * checks nothing: it loads none of the checker, and a name that means nothing resolves to `unknown`.
 */
export { builtinKinds, type KindName } from "./kinds/table.js";
export { agentLabels, takesScript } from "./resolve/labels.js";
export { fallbackPort, portOfOutput } from "./resolve/ports.js";
export { resolve } from "./resolve/resolve.js";
export type * from "./resolve/resolved.js";
export { splitToolName } from "./resolve/tools.js";
