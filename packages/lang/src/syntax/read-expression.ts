import type { BinaryOperator } from "@ain/spec/model";
import { fault, quote } from "../report/fault.js";
import type { Entries, Entry, Expr, Name } from "./ast.js";
import type { Phrase } from "./phrase.js";
import { readData } from "./read-data.js";
import { literalWords, readKey, readNumber, readString, readStringPieces } from "./read-literal.js";

/** In tokens. */
const largeData = 500;

/** From loose to tight. `?:` is looser still. */
const ranks: readonly (readonly BinaryOperator[])[] = [
  ["??"],
  ["||"],
  ["&&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
];
const operators = new Map<string, { op: BinaryOperator; rank: number }>(
  ranks.flatMap((row, index) => row.map((op) => [op, { op, rank: index + 1 }] as const)),
);

export function readExpr(phrase: Phrase): Expr {
  const { start, end } = phrase;
  switch (phrase.rule) {
    case "string":
      return { node: "scalar", value: readString(phrase), start, end };
    case "number":
      return readNumber(phrase);
    case "name": {
      const value = literalWords.get(phrase.text);
      return value === undefined
        ? { node: "name", name: phrase.name(), start, end }
        : { node: "scalar", value, start, end };
    }
    case "List":
    case "Record":
      return readLargeData(phrase) ?? readCollection(phrase);
    case "Group":
      return { ...readExpr(phrase.child(0)), start, end };
    case "Template":
      return { node: "template", parts: readParts(phrase), start, end };
    case "Comprehension":
      return readComprehension(phrase);
    case "Operand":
      return readOperand(phrase);
    default:
      return readOperators(phrase);
  }
}

function readCollection(phrase: Phrase): Expr {
  const { start, end } = phrase;
  return phrase.rule === "List"
    ? { node: "list", items: phrase.items(readExpr), start, end }
    : { node: "record", fields: readRecord(phrase), start, end };
}

function readLargeData(phrase: Phrase): Expr | undefined {
  const value =
    phrase.to - phrase.from > largeData ? readData(phrase.reading.tokens, phrase.from) : undefined;
  if (value === undefined) return undefined;
  let opened: Expr | undefined;
  return { node: "data", value, open: () => (opened ??= readCollection(phrase)), ...phrase.span };
}

export function readRecord(phrase: Phrase, code = "E-PARSE-01"): Entries {
  return distinct(phrase, phrase.items(readEntry), "key", code);
}

/** `(name: value, ...)`. `lone` names an argument that may be given with no name. */
export function readArguments(phrase: Phrase, lone?: string): Entries {
  const entries = phrase.items((item): Entry => {
    if (item.children.length > 1) return readEntry(item);
    const text = lone ?? item.refuse("this argument has no name", { fix: "Write it as `name: value`." });
    return {
      node: "entry",
      key: { node: "word", text, ...item.span },
      value: readExpr(item.child(0)),
      ...item.span,
    };
  });
  return distinct(phrase, entries, "argument", "E-ARG");
}

function readEntry(phrase: Phrase): Entry {
  const { start, end } = phrase;
  return { node: "entry", key: readKey(phrase.child(0)), value: readExpr(phrase.child(1)), start, end };
}

function distinct(phrase: Phrase, all: Entry[], what: string, code: string): Entries {
  const entries = withoutRepeats(phrase, all, (entry) => entry.key, what, code);
  return { node: "entries", entries, start: phrase.start, end: phrase.end };
}

/** Keeps the first of each name, and reports the others. */
export function withoutRepeats<T>(
  phrase: Phrase,
  all: T[],
  nameOf: (item: T) => Name,
  what: string,
  code: string,
): T[] {
  const seen = new Set<string>();
  return all.filter((item) => {
    const name = nameOf(item);
    if (!seen.has(name.text)) return seen.add(name.text);
    const message = `the ${what} ${quote(name.text)} is given twice`;
    phrase.reading.faults.push(fault(code, name, message, { fix: "Remove one of the two." }));
    return false;
  });
}

function readParts(phrase: Phrase): Expr[] {
  const { children } = phrase;
  const texts = readStringPieces(children.filter((_, index) => index % 2 === 0));
  return children.flatMap((child, index): Expr[] => {
    if (index % 2 === 0) {
      const value = texts[index / 2];
      return value ? [{ node: "scalar", value, ...child.span }] : [];
    }
    return [readExpr(child)];
  });
}

function readComprehension(phrase: Phrase): Expr {
  const condition = phrase.children[3];
  return {
    node: "for",
    each: readExpr(phrase.child(0)),
    name: phrase.child(1).name(),
    in: readExpr(phrase.child(2)),
    if: condition && readExpr(condition),
    ...phrase.span,
  };
}

function readOperand(phrase: Phrase): Expr {
  const { children, end } = phrase;
  const primary = children.findIndex((child) => child.rule !== "prefix");
  let expr = children.slice(primary + 1).reduce(withSuffix, readExpr(phrase.child(primary)));
  for (const { text, start } of children.slice(0, primary).reverse()) {
    if (text === "-" && expr.node === "scalar" && typeof expr.value === "number") {
      expr = { ...expr, value: 0 - expr.value, start };
    } else {
      expr = { node: "unary", op: text === "!" ? "not" : "negate", of: expr, start, end };
    }
  }
  return expr;
}

function withSuffix(of: Expr, suffix: Phrase): Expr {
  const span = { start: of.start, end: suffix.end };
  if (suffix.rule === "Dot") return { node: "field", of, name: suffix.child(0).name(), ...span };
  if (suffix.rule === "Index") return { node: "index", of, index: readExpr(suffix.child(0)), ...span };
  const items = suffix.items((item) => item);
  const isNamed = items.some((item) => item.children.length > 1);
  if (of.node === "name" && !isNamed) {
    return { node: "call", name: of.name, args: items.map((item) => readExpr(item.child(0))), ...span };
  }
  const server = of.node === "field" || of.node === "index" ? of.of : of;
  if (isNamed && server.node === "name") {
    return { node: "bind", tool: of, args: readArguments(suffix), ...span };
  }
  return suffix.refuse("a value has no methods, and cannot be called", {
    fix: "Pass the value to a function, as in `len(msg.items)`.",
  });
}

interface Pending {
  readonly rank: number;
  readonly join: (right: Expr) => Expr;
}

/** Ranks a row of operands and operators. `??` and `?:` group to the right, the others to the left. */
function readOperators(phrase: Phrase): Expr {
  const pending: Pending[] = [];
  let current = readExpr(phrase.child(0));
  const reduceAbove = (rank: number): void => {
    for (let top = pending.at(-1); top && top.rank > rank; top = pending.at(-1)) {
      current = top.join(current);
      pending.pop();
    }
  };
  for (const [index, infix] of phrase.children.entries()) {
    if (index % 2 === 0) continue;
    const { op, rank = 0 } = operators.get(infix.text) ?? {};
    reduceAbove(rank <= 1 ? rank : rank - 1);
    const left = current;
    const { start } = left;
    if (op) {
      pending.push({ rank, join: (right) => ({ node: "binary", op, left, right, start, end: right.end }) });
    } else {
      const yes = readExpr(infix.child(0));
      pending.push({ rank, join: (no) => ({ node: "if", test: left, yes, no, start, end: no.end }) });
    }
    current = readExpr(phrase.child(index + 1));
  }
  reduceAbove(-1);
  return current;
}
