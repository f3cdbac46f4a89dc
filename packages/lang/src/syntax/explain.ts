/** Turns the place where the grammar stopped into what the author most likely got wrong. */

import { limits, nearest } from "@ain/spec/model";
import { type Fault, quote, syntaxFault } from "../text/fault.js";
import type { Span } from "../text/source.js";
import { type ErrorContext, forms, insertionPoint } from "./error-context.js";
import { type Mismatch, maxPatternTokens } from "./match.js";
import { commonMistakes } from "./mistakes.js";
import { closerOf, type Range, type Tokens } from "./tokens.js";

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
  const context = { tokens, statement, at, kind, expected, opener, found };
  if (mismatch.isTooLong) return tooLong(context);
  for (const guess of commonMistakes) {
    const fault = guess(context);
    if (fault) return fault;
  }
  return unexpected(context);
}

function openerAt(tokens: Tokens, from: number, at: number): number | undefined {
  for (let index = at - 1; index >= from; index--) {
    if (closerOf[tokens.kind(index)] && (tokens.partner(index) ?? at) >= at) return index;
  }
  return undefined;
}

function tooLong({ tokens, statement }: ErrorContext): Fault {
  for (let at = statement.from; at < statement.to; at++) {
    const closer = closerOf[tokens.kind(at)];
    if (closer && !tokens.partner(at))
      return syntaxFault(tokens.span(at), `missing \`${closer}\` to close this bracket`);
  }
  return syntaxFault(
    tokens.span(statement.from),
    `this statement has over ${maxPatternTokens} tokens outside its lists`,
    {
      fix: "Give some of its parts a name of their own.",
    },
  );
}

function unexpected(context: ErrorContext): Fault {
  const { tokens, statement, at, kind, found } = context;
  const second = tokens.kind(statement.from + 1);
  const form = forms[second === "." || second === "<->" ? second : tokens.kind(statement.from)];
  const wanted = describe(context.expected);
  const meant = tokens.isWord(at)
    ? nearest(
        tokens.slice(at),
        [...context.expected].filter((text) => /^\w+$/.test(text)),
      )
    : undefined;
  const advice = meant
    ? { fix: `Did you mean \`${meant}\`?`, replacement: meant }
    : { fix: form && `The form is \`${form}\`.` };
  if (kind === "end")
    return syntaxFault(
      insertionPoint(context),
      `expected ${wanted} after ${quote(tokens.slice(at - 1))}`,
      advice,
    );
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
