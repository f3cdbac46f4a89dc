/**
 * Interaction nets, with no import from Node: `compileNet` checks a file's text, `reduceNet` takes it to its
 * normal form, and a `Stepper` goes there one pair at a time. Files and threads are in `@ain/net/apply`.
 */
export { netDefaults, netLimits } from "./limits.js";
export type { ReduceOptions } from "./machine/options.js";
export { type NetResult, reduceNet } from "./machine/reduce.js";
export { type CompiledNet, compileNet } from "./program/compile.js";
export type { NetProgram } from "./program/program.js";
export { type NetDiagnosticCode, netDiagnosticCatalogue } from "./syntax/catalogue.js";
export type { ActivePair, Picture, PictureCell, PictureEnd } from "./teaching/picture.js";
export { Stepper } from "./teaching/stepper.js";
