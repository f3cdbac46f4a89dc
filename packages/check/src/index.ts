/** All that can be known of a FlowSpec before it runs: its problems, its worst case and its types. */
export type { AgentFacts, Analysis, FlowFacts, NameInScope, PortFacts } from "./checker/analysis.js";
export { type DiagnosticCode, diagnosticCatalogue } from "./checker/catalogue.js";
export { type CheckOptions, type CheckResult, checkSpec } from "./checker/check-spec.js";
export { showSignature } from "./checker/expressions/calls.js";
export type { Opening } from "./cost/amount.js";
export { modelsOf, type WorstCase, type WorstCaseOptions, worstCase } from "./cost/worst-case.js";
export type { BuiltinKind, KindArgument } from "./kinds/kind.js";
export { type EffectSource, effectSources } from "./kinds/outside.js";
export { budgetFields, builtinEffects, builtinKinds } from "./kinds/table.js";
export { resolve } from "./resolve/resolve.js";
export type * from "./resolve/resolved.js";
export { typeDeclarations } from "./typescript/declarations.js";
