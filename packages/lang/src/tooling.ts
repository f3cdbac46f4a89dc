/** The compiler's own view of a program, for editors: tokens, syntax trees and faults with offsets. */
export { type Examined, examine } from "./compile.js";
export type * as ast from "./syntax/ast.js";
export type { LoadedFile } from "./syntax/imports.js";
export { tokenize } from "./syntax/lexer.js";
export { type Parsed, parse } from "./syntax/parse.js";
export { closerOf, isCloser, type Tokens } from "./syntax/tokens.js";
export type { Fault } from "./text/fault.js";
export { Source, type Span } from "./text/source.js";
