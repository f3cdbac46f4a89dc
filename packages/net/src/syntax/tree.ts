export type UnaryOperator = "-" | "!";
export type BinaryOperator =
  "+" | "-" | "*" | "/" | "%" | "<" | "<=" | ">" | ">=" | "==" | "!=" | "&&" | "||";

/** Offsets into the source. The end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Name extends Span {
  readonly text: string;
}

export interface NamedTerm extends Span {
  readonly is: "name";
  readonly name: Name;
  /** Absent when the name has no brackets. */
  readonly args?: readonly Term[];
}

export type Term =
  | NamedTerm
  | (Span & { readonly is: "number"; readonly value: number })
  | (Span & { readonly is: "unary"; readonly operator: UnaryOperator; readonly operand: Term })
  | (Span & {
      readonly is: "binary";
      readonly operator: BinaryOperator;
      readonly left: Term;
      readonly right: Term;
    });

export interface Link extends Span {
  readonly left: Term;
  readonly right: Term;
}

export interface PortName extends Name {
  readonly integer: boolean;
}

/** A cell's name and the names of its ports. The pattern `int n` has no name, and `n` for its one port. */
export interface Head extends Span {
  readonly name?: Name;
  readonly ports: readonly PortName[];
}

export interface NamedHead extends Head {
  readonly name: Name;
}

export interface BranchSyntax {
  readonly guard?: Term;
  readonly links: readonly Link[];
}

export interface RuleSyntax extends Span {
  readonly left: Head;
  readonly right: Head;
  readonly branches: readonly BranchSyntax[];
}

export interface MainSyntax extends NamedHead {
  readonly links: readonly Link[];
}

export interface FileSyntax {
  readonly cells: NamedHead[];
  readonly rules: RuleSyntax[];
  readonly mains: MainSyntax[];
  /** The text that did not parse. What it may have declared is not reported as missing. */
  readonly unparsed: string[];
}

export const spanning = (first: Span, last: Span): Span => ({ start: first.start, end: last.end });

/** Ends the parsing of one declaration. */
export class Malformed {
  constructor(
    readonly span: Span,
    readonly message: string,
    readonly fix?: string,
  ) {}
}
