/**
 * The formats: a compiled flow, the events of a run, and its result. `@ain/spec/model` adds what the packages share
 * for working on them, such as the evaluator.
 */
export { CodedError } from "@ain/cli-errors/catalogue";
export type * from "./flow/diagnostic.js";
export type { BinaryOperator, Expr, Operation } from "./flow/expression.js";
export { showType } from "./flow/show-type.js";
export type {
  AgentSpec,
  Args,
  Budget,
  ChannelSpec,
  ConstSpec,
  EdgeSpec,
  EffectSpec,
  Flow,
  FlowSpec,
  KindSpec,
  PortSpec,
  SessionSpec,
  TypeSpec,
} from "./flow/spec.js";
export type { Field, Protocol, Type } from "./flow/types.js";
export type { Checkpoint } from "./run/checkpoint.js";
export { type ErrorCode, errorCatalogue } from "./run/errors.js";
export type { RunEvent, StreamEvent } from "./run/events.js";
export type { RunResult } from "./run/result.js";
export type * from "./run/typed-spec.js";
export { typeSchema } from "./validate/type-schema.js";
export type { Json } from "./values/json.js";
