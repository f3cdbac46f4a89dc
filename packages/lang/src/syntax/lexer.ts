import { keywords } from "../generated/grammar.js";
import { type Advice, type Fault, syntaxFault } from "../text/fault.js";
import { symbols, type TokenKind, Tokens } from "./tokens.js";

const word = /[\p{ID_Start}_][\p{ID_Continue}\u200C\u200D]*/uy;
const asciiWord = /[A-Za-z_]\w*(?![\w\u0080-\uFFFF])/y;
// Letters that follow are taken along, so that `5sec` is one faulty number.
const number = /\d[\d_]*(?:\.\d[\d_]*)?(?:[eE][+-]?\d+)?\w*/y;
const restOfLine = /[^\n]*/y;
const blockComment = /\/\*[\s\S]*?(?:\*\/|$)/y;
const otherQuotes = /'[^'\n]*'|`[^`\n]*`|[“”„][^“”"\n]*[“”"]|[‘’][^‘’\n]*[‘’]/y;
const lineStringStop = /["\n]|\\.|\$\{/g;
const blockStringStop = /"{3,}|\\.|\$\{/g;
const promptStop = /\\?\$\{/g;

/** Between `"`, between `"""`, or the whole of a prompt file. */
type Quoting = "line" | "block" | "prompt";
const stops = { line: lineStringStop, block: blockStringStop, prompt: promptStop };

const keywordKinds = new Map<string, TokenKind>(keywords.map((keyword) => [keyword, keyword]));
const symbolsByFirst: TokenKind[][] = [];
for (const symbol of symbols) {
  const first = symbol.charCodeAt(0);
  symbolsByFirst[first] = [...(symbolsByFirst[first] ?? []), symbol];
}

/** A string whose `${` is open. */
interface Hole {
  readonly quoting: Quoting;
  readonly start: number;
  braces: number;
}

/** Cuts any text into tokens. `faults` gets the faults of comments, which break no statement. */
export function tokenize(text: string, faults: Fault[]): Tokens {
  return new Lexer(text, faults).run();
}

/** A prompt file is one string with no quotes. */
export function tokenizePrompt(text: string, faults: Fault[]): Tokens {
  return new Lexer(text, faults).run("prompt");
}

class Lexer {
  readonly #text: string;
  readonly #tokens: Tokens;
  readonly #faults: Fault[];
  readonly #holes: Hole[] = [];
  #at = 0;
  #onFreshLine = true;

  constructor(text: string, faults: Fault[]) {
    this.#text = text;
    this.#tokens = new Tokens(text);
    this.#faults = faults;
  }

  run(quoting?: Quoting): Tokens {
    if (quoting) this.#stringPart(quoting, true);
    while (this.#at < this.#text.length) {
      const code = this.#text.charCodeAt(this.#at);
      if (code === 0x20 || code === 0x09) this.#at++;
      else if (code === 0x0a) this.#newLine();
      else this.#token(this.#text.charAt(this.#at));
    }
    while (this.#holes.length > 0) this.#abandonHole();
    return this.#tokens;
  }

  #newLine(): void {
    while (this.#holes.at(-1)?.quoting === "line") this.#abandonHole();
    this.#onFreshLine = true;
    this.#at++;
  }

  #token(char: string): void {
    const next = this.#text.charAt(this.#at + 1);
    if (char === '"') this.#openString();
    else if (char >= "0" && char <= "9") this.#take("number", this.#endOf(number) ?? this.#at + 1);
    else if (char === "/" && next === "/") this.#comment();
    else if (char === "#" || (char === "/" && next === "*")) this.#otherComment(char);
    else if (!this.#symbol(char) && !this.#word()) this.#unknownCharacter(char);
  }

  #endOf(pattern: RegExp): number | undefined {
    pattern.lastIndex = this.#at;
    return pattern.test(this.#text) ? pattern.lastIndex : undefined;
  }

  #take(kind: TokenKind, end: number): void {
    this.#tokens.push(kind, this.#at, end);
    this.#at = end;
    this.#onFreshLine = false;
  }

  /** Marks the last token as malformed. */
  #markMalformed(start: number, end: number, message: string, advice: Advice): void {
    this.#tokens.faults.set(this.#tokens.length - 1, syntaxFault({ start, end }, message, advice));
  }

  #word(): boolean {
    const end = this.#endOf(asciiWord) ?? this.#endOf(word);
    if (end === undefined) return false;
    this.#take(keywordKinds.get(this.#text.slice(this.#at, end)) ?? "name", end);
    return true;
  }

  #symbol(char: string): boolean {
    const symbol = symbolsByFirst[char.charCodeAt(0)]?.find((each) => this.#text.startsWith(each, this.#at));
    if (symbol === undefined) return false;
    const hole = this.#holes.at(-1);
    if (hole && symbol === "}" && hole.braces === 0) {
      this.#holes.pop();
      this.#stringPart(hole.quoting, false);
      return true;
    }
    if (hole && symbol === "{") hole.braces++;
    if (hole && symbol === "}") hole.braces--;
    this.#take(symbol, this.#at + symbol.length);
    return true;
  }

  #openString(): void {
    const block = this.#text.startsWith('"""', this.#at);
    if (block && this.#holes.at(-1)?.quoting === "block") {
      this.#take("tail", this.#at + 3);
      this.#abandonHole();
    } else {
      this.#stringPart(block ? "block" : "line", true);
    }
  }

  /** From an opening quote or a hole's `}`, up to the next hole or the closing quote. */
  #stringPart(quoting: Quoting, first: boolean): void {
    const block = quoting === "block";
    const start = this.#at;
    const pattern = stops[quoting];
    const opening = first ? { line: 1, block: 3, prompt: 0 }[quoting] : 1;
    pattern.lastIndex = start + opening;
    let stop = pattern.exec(this.#text);
    while (stop?.[0].startsWith("\\")) stop = pattern.exec(this.#text);
    if (stop?.[0] === "${") {
      this.#holes.push({ quoting, start: stop.index, braces: 0 });
      this.#take(first ? "head" : "middle", pattern.lastIndex);
    } else if (quoting === "prompt") {
      this.#take(first ? "string" : "tail", this.#text.length);
    } else if (stop && stop[0] !== "\n") {
      this.#take(first ? "string" : "tail", pattern.lastIndex);
    } else {
      this.#take(first ? "string" : "tail", stop?.index ?? this.#text.length);
      const fix = block ? 'Close it with `"""`.' : 'Close it with `"`. For text of several lines, use `"""`.';
      this.#markMalformed(start, block ? start + opening : this.#at, "this string is never closed", { fix });
    }
  }

  #abandonHole(): void {
    const start = this.#holes.pop()?.start ?? 0;
    this.#markMalformed(start, start + 2, "missing `}` to close this `${`", {
      fix: "End the expression with `}`, or write `\\${` for the text itself.",
    });
  }

  #comment(): void {
    const [start, end] = [this.#at, this.#endOf(restOfLine) ?? this.#at + 2];
    const { comments, descriptions, length } = this.#tokens;
    comments.push({ start, end });
    this.#at = end;
    const description = /^\/\/\/(?!\/) ?([^\n]*)/.exec(this.#text.slice(start, end))?.[1]?.trimEnd();
    // At the end of a line it speaks of what went before, and must not be given to what follows.
    if (description === undefined || !(this.#onFreshLine || this.#tokens.kind(length - 1) === "{")) return;
    const above = descriptions.get(length);
    descriptions.set(length, above === undefined ? description : `${above}\n${description}`);
  }

  #otherComment(char: string): void {
    const start = this.#at;
    this.#at = this.#endOf(char === "#" ? restOfLine : blockComment) ?? start + 1;
    const advice = char === "#" ? { replacement: "//" } : {};
    const opening = char === "#" ? "#" : "/*";
    const span = { start, end: start + opening.length };
    const fix = "Start each line of a comment with `//`.";
    this.#faults.push(syntaxFault(span, `\`${opening}\` does not start a comment`, { fix, ...advice }));
  }

  #unknownCharacter(char: string): void {
    const start = this.#at;
    const end = this.#endOf(otherQuotes);
    if (end !== undefined) {
      this.#take("string", end);
      const quotes = { "'": "single quotes", "`": "backticks" }[char] ?? "curly quotes";
      const replacement = `"${this.#text.slice(start + 1, end - 1).replace(/\\?"/g, '\\"')}"`;
      this.#markMalformed(start, end, `a string cannot be in ${quotes}`, {
        fix: 'Use straight double quotes: `"`.',
        replacement,
      });
    } else if (/\s/.test(char)) {
      this.#at++;
    } else {
      this.#take("invalid", start + ((this.#text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1));
    }
  }
}
