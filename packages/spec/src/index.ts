/** The FlowSpec, and all that can be known of one before it runs. `@ain/spec/model` has the data alone. */
export type { AgentFacts, Analysis, FlowFacts, NameInScope, PortFacts } from "./check/analysis.js";
export { type DiagnosticCode, type DiagnosticEntry, diagnosticCatalogue } from "./check/catalogue.js";
export { type CheckOptions, type CheckResult, checkSpec } from "./check/check-spec.js";
export { showSignature } from "./check/expressions/calls.js";
export type { Opening } from "./cost/amount.js";
export { modelsOf, type WorstCase, type WorstCaseOptions, worstCase } from "./cost/worst-case.js";
export { type BuiltinFunction, builtinFunctions, type FunctionParameter } from "./kinds/functions.js";
export type { BuiltinKind, KindArgument } from "./kinds/kind.js";
export { type EffectSource, effectSources } from "./kinds/outside.js";
export { budgetFields, builtinEffects, builtinKinds } from "./kinds/table.js";
export * from "./model.js";
export { typeDeclarations } from "./typescript/declarations.js";
export type { OptionsFor, ResultFor, TypedSpec } from "./typescript/typed-spec.js";
