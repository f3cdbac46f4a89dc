/** The formats: the FlowSpec, values, expressions and events. */
export type { OptionsFor, ResultFor, TypedSpec } from "./flow/typed-spec.js";
export * from "./model.js";
