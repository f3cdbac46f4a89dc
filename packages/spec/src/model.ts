/** The data that the packages exchange, without the checker: specs, values, events, requests and errors. */
export { CodedError, nearest } from "@ain/cli-errors/catalogue";
export * from "./flow/diagnostic.js";
export * from "./flow/expression.js";
export * from "./flow/spec.js";
export * from "./flow/types.js";
export * from "./limits.js";
export * from "./run/checkpoint.js";
export * from "./run/errors.js";
export * from "./run/events.js";
export * from "./run/input-bound.js";
export * from "./run/money.js";
export * from "./run/requests.js";
export * from "./run/result.js";
export * from "./values/json.js";
