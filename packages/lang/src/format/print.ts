import type { Parsed } from "../syntax/parse.js";
import { isBlank, withoutIndent } from "../syntax/read-literal.js";
import { isCloser, isOpener, type TokenKind, type Tokens } from "../syntax/tokens.js";
import { role, rolesOf } from "./roles.js";

const indentUnit = "  ";
const noSpaceBefore: ReadonlySet<TokenKind> = new Set([")", "]", ","]);
const noSpaceAfter: ReadonlySet<TokenKind> = new Set(["(", "[", ".."]);

export function print(file: Parsed): string {
  return new Printer(file.tokens, rolesOf(file)).run();
}

class Printer {
  readonly #tokens: Tokens;
  readonly #roles: Uint8Array;
  /** For each open bracket, the indent of the line that opened it. */
  readonly #open: number[] = [];
  #text = "";
  #indent = 0;
  /** How far the source has been printed. */
  #offset = 0;
  #nextComment = 0;
  #afterOpener = false;

  constructor(tokens: Tokens, roles: Uint8Array) {
    this.#tokens = tokens;
    this.#roles = roles;
  }

  run(): string {
    for (let at = 0; at < this.#tokens.length; at++) at = this.#token(at);
    this.#comments(Number.POSITIVE_INFINITY, 0);
    return this.#text && `${this.#text}\n`;
  }

  #has(at: number, wanted: number): boolean {
    return ((this.#roles[at] ?? 0) & wanted) !== 0;
  }

  /** Prints a token, or all those of a string with holes. Returns the last that it printed. */
  #token(at: number): number {
    const tokens = this.#tokens;
    const kind = tokens.kind(at);
    // Each statement gets a line of its own, so a `;` after one is dropped.
    if (kind === ";") return at;
    const closes = isCloser(kind);
    const inner = (this.#open.at(-1) ?? -1) + (closes || this.#has(at, role.item) ? 1 : 2);
    this.#comments(tokens.start(at), inner);
    const breaks = this.#breaksBefore(tokens.start(at));
    const opened = closes ? (this.#open.pop() ?? 0) : inner;
    if (breaks > 0 || this.#has(at, role.statement)) {
      this.#newLine(opened, breaks > 1 && !closes);
    } else if (
      !(this.#has(at, role.attached) || noSpaceBefore.has(kind) || noSpaceAfter.has(tokens.kind(at - 1)))
    ) {
      this.#text += " ";
    }
    if (closes) this.#indent = Math.min(this.#indent, opened);
    const last = kind === "head" ? (tokens.partner(at) ?? at) : at;
    this.#text += this.#spelling(at, last);
    this.#offset = tokens.end(last);
    this.#afterOpener = kind !== "head" && isOpener(kind);
    if (this.#afterOpener) this.#open.push(this.#indent);
    return last;
  }

  #breaksBefore(offset: number): number {
    let breaks = 0;
    for (let at = this.#offset; at < offset; at++) if (this.#tokens.text[at] === "\n") breaks++;
    return breaks;
  }

  #newLine(indent: number, afterBlank: boolean): void {
    if (this.#text !== "") this.#text += afterBlank && !this.#afterOpener ? "\n\n" : "\n";
    this.#text += indentUnit.repeat(indent);
    this.#indent = indent;
  }

  #comments(before: number, indent: number): void {
    const { comments, text } = this.#tokens;
    for (
      let next = comments[this.#nextComment];
      next && next.start < before;
      next = comments[++this.#nextComment]
    ) {
      // One inside a hole went out with its string.
      if (next.start < this.#offset) continue;
      const breaks = this.#breaksBefore(next.start);
      if (breaks > 0 || this.#text === "") {
        this.#newLine(indent, breaks > 1);
        this.#afterOpener = false;
      } else {
        this.#text += " ";
      }
      this.#text += text.slice(next.start, next.end).trimEnd();
      this.#offset = next.end;
    }
  }

  /** A string is kept as it is, except that the lines of a `"""` block move with the line that opens it. */
  #spelling(first: number, last: number): string {
    const tokens = this.#tokens;
    const text = tokens.text.slice(tokens.start(first), tokens.end(last));
    if (!/^"""[ \t]*\n/.test(text)) return text;
    for (let at = first + 1; at <= last; at++) {
      const isNestedBlock = tokens.slice(at).startsWith('"""');
      if (isNestedBlock || tokens.startsLine(at)) return text;
    }
    const lines = text.slice(0, -3).split("\n").slice(1);
    const margin = indentUnit.repeat(this.#indent + 1);
    const closing = isBlank(lines.at(-1) ?? "") ? margin : "";
    return `"""\n${withoutIndent(lines)
      .map((line) => line && margin + line)
      .join("\n")}${closing}"""`;
  }
}
