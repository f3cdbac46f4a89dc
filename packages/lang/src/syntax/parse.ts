import { limits } from "@ain/spec/model";
import { type Fault, fault, quote, syntaxFault } from "../text/fault.js";
import type { Source } from "../text/source.js";
import type { Broken, Declaration, File, Flow, Import, Include, Name, Statement } from "./ast.js";
import { possibleEnds, startsDeclaration, startsFlow, startsStatement, tooDeepAt } from "./boundaries.js";
import { tooDeep } from "./explain.js";
import { tokenize } from "./lexer.js";
import { emptyFlow, readDeclaration, readStatement } from "./read-statement.js";
import { SyntaxFailure, SyntaxNode } from "./syntax-node.js";
import { isCloser, type Range, type Tokens } from "./tokens.js";

export interface Parsed extends File {
  readonly tokens: Tokens;
  readonly faults: Fault[];
  /** The tokens of each statement, and the rule that it was to match. */
  readonly statements: (Range & { readonly rule: Rule })[];
}

/** Text with more faults than this is no flow, and reading on would only take time. */
const maxFaults = 1000;
/** How many of its possible ends are tried for one statement. */
const maxAttempts = 50;

type Rule = "statement" | "declaration";
type Attempt = { readonly range: Range; readonly failure: SyntaxFailure | undefined };

/** Reads every statement that can be read, and reports each that cannot. */
export function parse(source: Source): Parsed {
  return new Parser(source).run();
}

export function tooLarge(): Fault {
  return syntaxFault({ start: 0, end: 0 }, `the file is larger than ${limits.sourceBytes / 2 ** 20} MB`, {
    fix: "Keep large data in a file of its own, and pass it as the input of the run.",
  });
}

class Parser {
  readonly #file: Parsed;
  readonly #tokens: Tokens;
  /** The flow whose closing brace is still to come, and its first token. */
  #open: { flow: Flow; from: number } | undefined;
  #lastFlow: Flow | undefined;
  #lastWasBroken = false;

  constructor(source: Source) {
    const isTooLarge = source.text.length > limits.sourceBytes;
    const faults = isTooLarge ? [tooLarge()] : [];
    this.#tokens = tokenize(isTooLarge ? "" : source.text, faults);
    this.#file = {
      source,
      tokens: this.#tokens,
      faults,
      statements: [],
      imports: [],
      includes: [],
      declarations: [],
      broken: [],
    };
  }

  run(): Parsed {
    let at = 0;
    while (at < this.#tokens.length && this.#file.faults.length < maxFaults) at = this.#step(at);
    if (at < this.#tokens.length) this.#markBroken({ from: at, to: this.#tokens.length });
    this.#abandonFlow(at);
    this.#file.faults.splice(maxFaults);
    return this.#file;
  }

  /** Reads what stands at a token, and returns the token after it. */
  #step(from: number): number {
    const tokens = this.#tokens;
    const kind = tokens.kind(from);
    if (kind === "}" && this.#open && this.#closesFlow(from)) {
      this.#open.flow.end = tokens.end(from);
      this.#open = undefined;
    } else if (kind === "}" || kind === ",") {
      const fix = kind === "}" ? "Remove it." : "Remove it: statements need no separator.";
      const stray = syntaxFault(tokens.span(from), `stray \`${kind}\``, { fix, replacement: "" });
      if (!this.#lastWasBroken) this.#file.faults.push(stray);
    } else if (kind !== ";") {
      return this.#statement(from);
    }
    return from + 1;
  }

  /** A brace that is indented, with more of the flow after it, is one too many. */
  #closesFlow(brace: number): boolean {
    const tokens = this.#tokens;
    if (!this.#open) return false;
    const next = tokens.kind(brace + 1) === ";" ? brace + 2 : brace + 1;
    if (next === tokens.length || startsDeclaration(tokens, next)) return true;
    if (tokens.startsLine(brace)) return !this.#isIndented(brace, this.#open.from);
    const { source } = this.#file;
    return source.position(tokens.start(brace)).line === source.position(this.#open.flow.start).line;
  }

  #abandonFlow(at: number): void {
    if (!this.#open) return;
    const { flow } = this.#open;
    const end = this.#tokens.end(at - 1);
    flow.end = this.#tokens.start(at);
    this.#open = undefined;
    if (this.#lastWasBroken) return;
    const message = `missing \`}\` to close the flow ${quote(flow.name.text)}`;
    this.#file.faults.push(
      syntaxFault({ start: end, end }, message, { fix: "Add `}`.", replacement: "\n}" }),
    );
  }

  #statement(from: number): number {
    const tokens = this.#tokens;
    const isDeclaration = startsDeclaration(tokens, from) || startsFlow(tokens, from);
    if (isDeclaration) this.#leaveFlow(from);
    const ends = possibleEnds(tokens, from, (brace) => this.#closesFlow(brace));
    if (!this.#open && startsStatement(tokens, from))
      return this.#outsideFlow({ from, to: ends.next().value });
    const rule = this.#open && !isDeclaration ? "statement" : "declaration";
    const { range, failure } = this.#readShortest(from, ends, rule);
    if (failure === undefined) return range.to;
    // A whole statement stays whole when a line of nonsense follows, unless that is indented as a part of it.
    const { at = from } = failure;
    const isApart =
      at > from &&
      at < range.to &&
      tokens.kind(at) !== "}" &&
      tokens.startsLine(at) &&
      !this.#isIndented(at, from);
    if (isApart && !this.#read({ from, to: at }, rule)) return at;
    this.#file.faults.push(...this.#malformedTokens(range).slice(0, -1));
    // A closing bracket after a broken statement is the rest of it.
    if (!(this.#lastWasBroken && isCloser(tokens.kind(from)))) this.#file.faults.push(failure.fault);
    this.#file.statements.push({ ...range, rule });
    this.#markBroken(range);
    return range.to;
  }

  /** Keywords are names too, so what looks like the next statement may be the rest of an unfinished one. */
  #readShortest(from: number, ends: Iterator<number, number>, rule: Rule): Attempt {
    let reported: Attempt | undefined;
    for (let tries = 1; ; tries++) {
      const { value: to, done } = ends.next();
      const attempt = { range: { from, to }, failure: this.#read({ from, to }, rule) };
      if (!attempt.failure) return attempt;
      const { at } = attempt.failure;
      if (!reported || !(this.#tokens.startsLine(reported.range.to) || at === reported.range.to))
        reported = attempt;
      if (done || at !== to || tries === maxAttempts) return reported;
    }
  }

  #isIndented(at: number, from: number): boolean {
    return this.#tokens.column(at) > this.#tokens.column(from);
  }

  #leaveFlow(at: number): void {
    const tokens = this.#tokens;
    if (!this.#open) return;
    if (tokens.kind(at) === "flow" || (tokens.startsLine(at) && !this.#isIndented(at, this.#open.from))) {
      this.#abandonFlow(at);
    } else {
      const message = `${quote(tokens.slice(at))} cannot stand inside a flow`;
      this.#file.faults.push(syntaxFault(tokens.span(at), message, { fix: "Move it above the flow." }));
    }
  }

  #outsideFlow(range: Range): number {
    const fix = "Move it between the braces of `flow Name { }`.";
    const misplaced = syntaxFault(this.#tokens.span(range.from), "this statement belongs inside a flow", {
      fix,
    });
    if (!this.#lastWasBroken) this.#file.faults.push(misplaced);
    this.#markBroken(range);
    return range.to;
  }

  /** After an open string the rest of a statement is misread, so only the first such token counts. */
  #malformedTokens({ from, to }: Range): Fault[] {
    const found: Fault[] = [];
    for (let at = from; at < to && this.#tokens.faults.size > 0 && found.length < maxFaults; at++) {
      const fault = this.#tokens.faults.get(at);
      if (fault) found.push(fault);
      if (fault && fault.replacement === undefined) break;
    }
    return found;
  }

  #read(range: Range, rule: Rule): SyntaxFailure | undefined {
    const malformed = this.#malformedTokens(range).at(-1);
    if (malformed) return new SyntaxFailure(malformed);
    const deepest = tooDeepAt(this.#tokens, range);
    if (deepest !== undefined) return new SyntaxFailure(tooDeep(this.#tokens.span(deepest)));
    const faults: Fault[] = [];
    const includes: Include[] = [];
    try {
      const syntax = SyntaxNode.match(
        { tokens: this.#tokens, faults, includes, statement: range },
        range,
        rule,
      );
      if (rule === "declaration") this.#declare(readDeclaration(syntax), range.from);
      else if (this.#open) addStatement(this.#open.flow, readStatement(syntax), faults);
    } catch (thrown) {
      if (thrown instanceof SyntaxFailure) return thrown;
      throw thrown;
    }
    for (const each of faults) this.#file.faults.push(each);
    for (const each of includes) this.#file.includes.push(each);
    this.#file.statements.push({ from: range.from, to: range.to, rule });
    this.#lastWasBroken = false;
    return undefined;
  }

  #declare(declaration: Declaration | Import, from: number): void {
    if (declaration.node === "import") this.#file.imports.push(declaration);
    else this.#file.declarations.push(declaration);
    if (declaration.node !== "flow") return;
    this.#open = { flow: declaration, from };
    this.#lastFlow = declaration;
  }

  /** Keeps what a faulty statement set out to declare, so that its uses raise no further errors. */
  #markBroken({ from, to }: Range): void {
    const tokens = this.#tokens;
    const span = tokens.span(from, to - 1);
    const words: string[] = [];
    for (let at = from; at < to; at++) if (tokens.isWord(at)) words.push(tokens.slice(at));
    const broken: Broken = { node: "broken", words, ...span };
    const nameAt = tokens.kind(from + 1) === "=" ? from : from + 1;
    const name: Name = { node: "word", text: tokens.slice(nameAt), ...tokens.span(nameAt) };
    const declaresAgent =
      tokens.kind(from) === "agent" || (tokens.kind(nameAt + 1) === "=" && words[0] !== "state");
    this.#lastWasBroken = true;
    if (startsFlow(tokens, from)) this.#declare(emptyFlow({ name, ...span }), from);
    const flow = this.#open || startsStatement(tokens, from) ? this.#lastFlow : undefined;
    if (!flow || startsDeclaration(tokens, from) || startsFlow(tokens, from)) this.#file.broken.push(broken);
    if (!flow || (startsDeclaration(tokens, from) && !startsFlow(tokens, from))) return;
    if (declaresAgent && tokens.isWord(nameAt) && nameAt < to && !startsFlow(tokens, from)) {
      flow.agents.push({ node: "agent", name, kind: { ...name, text: "" }, ...span });
    } else {
      flow.broken.push(broken);
    }
  }
}

function addStatement(flow: Flow, statement: Statement, faults: Fault[]): void {
  if (statement.node === "agent") flow.agents.push(statement);
  else if (statement.node === "edge") flow.edges.push(statement);
  else if (statement.node === "channel") flow.channels.push(statement);
  else if (statement.node === "state") flow.state.push(statement);
  else if (statement.node === "input") flow.inputs.push(statement);
  else if (statement.node === "budget" && !flow.budget) flow.budget = statement.limits;
  else if (statement.node === "in" && !flow.in) flow.in = statement;
  else if (statement.node === "budget") {
    faults.push(fault("E-BUDGET-01", statement, "a flow has one budget", { fix: "Merge the two." }));
  } else {
    const fix = "Send the one input to a `route` or a `par`.";
    faults.push(syntaxFault(statement, "a flow takes its input at one agent", { fix }));
    flow.broken.push({ ...statement, node: "broken", words: ["in", statement.to.text] });
  }
}
