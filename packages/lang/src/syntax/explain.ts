/** Turns the place where the grammar stopped into what the author most likely got wrong. */

import { limits, nearest } from "@ain/spec/model";
import { type Fault, quote, syntaxFault } from "../report/fault.js";
import type { Span } from "../source.js";
import { forms, gap, type Scene } from "./scene.js";
import { type Mismatch, maxShapeTokens } from "./shape.js";
import { slips } from "./slips.js";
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
  const scene = { tokens, statement, at, kind, expected, opener, found };
  if (mismatch.isTooLong) return tooLong(scene);
  for (const guess of slips) {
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
