/** Turns the place where the grammar stopped into what the author most likely got wrong. */
import { limits, nearest } from "@ain/spec/model";
import { type Fault, quote, syntaxFault } from "../report/fault.js";
import type { Span } from "../source.js";
import { foreign } from "./foreign.js";
import { type Mismatch, maxShapeTokens } from "./shape.js";
import { closerOf, isCloser, type Range, type TokenKind, type Tokens } from "./tokens.js";

export interface Scene {
  readonly tokens: Tokens;
  readonly statement: Range;
  readonly at: number;
  readonly kind: TokenKind;
  readonly expected: ReadonlySet<string>;
  /** The innermost bracket that is open at the place. */
  readonly opener: number | undefined;
  /** The token at the place, for a message. */
  readonly found: string;
}

const forms: Partial<Record<TokenKind, string>> = {
  import: 'import "./other.flow"',
  const: "const name = value",
  type: "type Name = { field: string }",
  session: "session Name = !Ask . ?Answer . end",
  effect: "effect name = http(url: ...) in T out U",
  kind: "kind name in T out U",
  flow: "flow Name { ... }",
  budget: "budget { usd: 0.10, steps: 100 }",
  agent: "agent name = kind(argument: value)",
  input: "input agent value",
  in: "in Type -> agent",
  ".": "agent.port -> target : label max 3 else other",
  "<->": "left <-> right : Session max 10",
};

const arrows = /=>|-->|→|⟶|[–—]>|- >|>/y;

const unitWords: Readonly<Record<string, RegExp>> = {
  ms: /^(ms|milliseconds?)$/,
  s: /^(s|secs?|seconds?)$/,
  m: /^(m|mins?|minutes?)$/,
  h: /^(h|hours?)$/,
  d: /^(d|days?)$/,
};

export function tooDeep(span: Span): Fault {
  return syntaxFault(span, `this is nested more than ${limits.sourceDepth} levels deep`, {
    fix: "Give some of the inner parts a name of their own.",
  });
}

export function explainMismatch(tokens: Tokens, statement: Range, mismatch: Mismatch): Fault {
  const { at } = mismatch;
  const kind = at < statement.to ? tokens.kind(at) : "end";
  const found = at < tokens.length ? quote(tokens.slice(at)) : "the end of the file";
  const opener = openerAt(tokens, statement.from, at);
  // The items of a long list are matched apart, so the end of one is the place for a comma.
  const afterItem = opener === undefined ? "end of input" : ",";
  const expected = new Set(mismatch.expected.map((text) => (text === "end of input" ? afterItem : text)));
  const scene = { tokens, statement, at, kind, expected, opener, found };
  if (mismatch.isTooLong) return tooLong(scene);
  for (const guess of [
    wrongArrow,
    strangeCharacter,
    badStart,
    foreign,
    unclosed,
    stray,
    habit,
    missingComma,
  ]) {
    const fault = guess(scene);
    if (fault) return fault;
  }
  return unexpected(scene);
}

function openerAt(tokens: Tokens, from: number, at: number): number | undefined {
  for (let index = at - 1; index >= from; index--) {
    if (closerOf[tokens.kind(index)] && (tokens.partner(index) ?? at) >= at) return index;
  }
  return undefined;
}

/** The empty span just after the last token that was in order. */
function gap({ tokens, at }: Scene): Span {
  return { start: tokens.end(at - 1), end: tokens.end(at - 1) };
}

function tooLong({ tokens, statement }: Scene): Fault {
  for (let at = statement.from; at < statement.to; at++) {
    const closer = closerOf[tokens.kind(at)];
    if (closer && !tokens.partner(at))
      return syntaxFault(tokens.span(at), `missing \`${closer}\` to close this bracket`);
  }
  return syntaxFault(
    tokens.span(statement.from),
    `this statement has over ${maxShapeTokens} tokens outside its lists`,
    {
      fix: "Give some of its parts a name of their own.",
    },
  );
}

function wrongArrow({ tokens, at, kind, expected }: Scene): Fault | undefined {
  arrows.lastIndex = tokens.start(at);
  const arrow = kind !== "end" && expected.has("->") ? arrows.exec(tokens.text)?.[0] : undefined;
  if (arrow === undefined) return undefined;
  const span = { start: tokens.start(at), end: arrows.lastIndex };
  return syntaxFault(span, `the arrow is \`->\`, not ${quote(arrow)}`, {
    fix: "Write `->`.",
    replacement: "->",
  });
}

function strangeCharacter({ tokens, at, kind, found }: Scene): Fault | undefined {
  if (kind !== "invalid") return undefined;
  const text = tokens.slice(at);
  const point = `U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  const plain = text === "&" ? "&&" : text.normalize("NFKC").replace(/[–—−]/, "-");
  const shown = /\p{C}/u.test(text) ? point : /[!-~]/.test(text) ? found : `${found} (${point})`;
  const advice =
    plain !== text && /^[!-~]+$/.test(plain)
      ? { fix: `Write \`${plain}\`.`, replacement: plain }
      : { fix: /[\0\uFFFD]/.test(text) ? "Save the file as UTF-8." : "Remove it, or put it in a string." };
  return syntaxFault(tokens.span(at), `unexpected character ${shown}`, advice);
}

/** The statement is of no known sort. */
function badStart({ tokens, statement: { from }, at, expected }: Scene): Fault | undefined {
  const isPlainName = at === from + 1 && expected.has("<->") && !forms[tokens.kind(from)];
  if (at !== from && !isPlainName) return undefined;
  const [word, span, second] = [tokens.slice(from), tokens.span(from), tokens.kind(from + 1)];
  if (isPlainName && second === "->") {
    const replacement = `${word}.out`;
    return syntaxFault(span, `an edge starts at a port, and ${quote(word)} names none`, {
      fix: `Write ${quote(replacement)}.`,
      replacement,
    });
  }
  if (isPlainName && second === "=") {
    return syntaxFault(span, `missing \`agent\` before ${quote(word)}`, {
      fix: `Write \`${forms.agent}\`.`,
      replacement: `agent ${word}`,
    });
  }
  const inFlow = !expected.has("import");
  const starts = inFlow
    ? ["agent", "budget", "input", "in"]
    : ["flow", "import", "const", "type", "session", "effect", "kind"];
  const meant = nearest(word, inFlow ? [...starts, "out", "effects", "with", "max", "else"] : starts);
  const choices = `${starts.map(quote).join(", ")}${inFlow ? " or an edge" : ""}`;
  return syntaxFault(
    span,
    `${quote(word)} does not start a ${inFlow ? "statement" : "declaration"}`,
    meant && meant !== word
      ? { fix: `Did you mean \`${meant}\`?`, replacement: meant }
      : { fix: `Start with one of ${choices}.` },
  );
}

function unclosed(scene: Scene): Fault | undefined {
  const { tokens, opener, expected, kind } = scene;
  if (opener === undefined) return undefined;
  const closer = closerOf[tokens.kind(opener)];
  if (closer === undefined || !expected.has(closer)) return undefined;
  // With its own brace missing, a record takes the one that closes the flow.
  if (tokens.partner(opener) !== undefined && kind !== "agent") return undefined;
  const opening = tokens.slice(opener);
  const owner = tokens.isWord(opener - 1) ? `${tokens.slice(opener - 1)}${opening === "{" ? " " : ""}` : "";
  return syntaxFault(gap(scene), `missing \`${closer}\` before ${scene.found}`, {
    fix: `Add \`${closer}\` to close ${quote(owner + opening)}.`,
    replacement: closer,
  });
}

function stray({ tokens, at, kind, opener, expected, found }: Scene): Fault | undefined {
  const span = tokens.span(at);
  const awaited = closerOf[tokens.kind(opener ?? -1)];
  if (kind === ";" && expected.has(",")) {
    return syntaxFault(span, "items are parted by `,`, not by `;`", { fix: "Write `,`.", replacement: "," });
  }
  const isSurplus =
    isCloser(kind) && kind !== "tail" && kind !== awaited && (!awaited || expected.has(awaited));
  const isSecondComma = kind === "," && /^[,([{]$/.test(tokens.kind(at - 1));
  if (!isSurplus && !isSecondComma && kind !== ";") return undefined;
  return syntaxFault(span, `stray ${found}`, { fix: "Remove it.", replacement: "" });
}

/** Ways of writing that other languages teach. */
function habit({ tokens, at, kind, expected, found }: Scene): Fault | undefined {
  const swap = (replacement: string, span = tokens.span(at)): Fault => {
    const written = quote(tokens.text.slice(span.start, span.end));
    return syntaxFault(span, `expected \`${replacement}\`, found ${written}`, {
      fix: `Write \`${replacement}\`.`,
      replacement,
    });
  };
  const before = tokens.kind(at - 1);
  if (kind === "=" && (before === "==" || before === "!=")) return swap(before, tokens.span(at - 1, at));
  if (kind === "=" && expected.has(":")) return swap(":");
  if (kind === "=" && expected.has("==")) return swap("==");
  if (kind === ":" && expected.has("=")) return swap("=");
  if (found === "`and`" && expected.has("&&")) return swap("&&");
  if ((found === "`or`" || kind === "|") && expected.has("||")) return swap("||");
  if (before === "number" && expected.has(",") && tokens.kind(at + 1) !== ":") {
    const unit = Object.keys(unitWords).find((each) => unitWords[each]?.test(tokens.slice(at)));
    if (unit) return swap(tokens.slice(at - 1) + unit, tokens.span(at - 1, at));
  }
  if (kind === "." && before === "?") {
    return syntaxFault(tokens.span(at - 1, at), "there is no `?.`", {
      fix: "Write `.`, and give a default with `??`.",
      replacement: ".",
    });
  }
  if (kind === "tail" && /^(head|middle)$/.test(before)) {
    const span = { start: tokens.end(at - 1) - 2, end: tokens.start(at) + 1 };
    return syntaxFault(span, "`${}` holds no expression", {
      fix: "Put one in, or write `\\${` for the text itself.",
    });
  }
  return undefined;
}

function missingComma(scene: Scene): Fault | undefined {
  const { tokens, at, expected, kind } = scene;
  const startsItem = tokens.isWord(at) || ["string", "number", "head", "{"].includes(kind);
  if (kind === "end" || !expected.has(",") || !startsItem || expected.has("effects")) return undefined;
  return syntaxFault(gap(scene), `missing \`,\` before ${scene.found}`, {
    fix: "Add a comma.",
    replacement: ",",
  });
}

function unexpected(scene: Scene): Fault {
  const { tokens, statement, at, kind, found } = scene;
  const second = tokens.kind(statement.from + 1);
  const form = forms[second === "." || second === "<->" ? second : tokens.kind(statement.from)];
  const wanted = describe(scene.expected);
  const meant = tokens.isWord(at)
    ? nearest(
        tokens.slice(at),
        [...scene.expected].filter((text) => /^\w+$/.test(text)),
      )
    : undefined;
  const advice = meant
    ? { fix: `Did you mean \`${meant}\`?`, replacement: meant }
    : { fix: form && `The form is \`${form}\`.` };
  if (kind === "end")
    return syntaxFault(gap(scene), `expected ${wanted} after ${quote(tokens.slice(at - 1))}`, advice);
  return syntaxFault(tokens.span(at), `expected ${wanted}, found ${found}`, advice);
}

/** What could come next, without the many ways in which the last value or type could go on. */
function describe(expected: ReadonlySet<string>): string {
  if (expected.has("end of input")) return "the end of the statement";
  if (expected.has('"${')) return "a value";
  if (expected.has("a number") && expected.has("{")) return "a type";
  if (expected.has("!") && expected.has("?")) return "`!`, `?` or the name of a session";
  if (expected.has('$"')) return "`}`";
  const marks = [
    "a name",
    "a number",
    "a string",
    "=",
    "->",
    ":",
    ",",
    ")",
    "]",
    "}",
    "{",
    ".",
    "in",
    "budget",
  ];
  const names = marks
    .filter((mark) => expected.has(mark))
    .map((mark) => (mark.startsWith("a ") ? mark : quote(mark)));
  const shown = names.length > 0 ? names : [...expected].filter((text) => text.length <= 3).map(quote);
  return shown.slice(0, 3).join(" or ");
}
