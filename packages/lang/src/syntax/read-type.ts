import type { Bounds, Branch, Protocol, Scalar, Slot, Type } from "./ast.js";
import { withoutRepeats } from "./read-expression.js";
import { literalWords, readCount, readKey, readNumber, readString } from "./read-literal.js";
import type { SyntaxNode } from "./syntax-node.js";

export function readType(syntax: SyntaxNode): Type {
  const { span } = syntax;
  switch (syntax.rule) {
    case "name": {
      const literal = literalWords.get(syntax.text);
      return typeof literal === "boolean" ? { node: "literal", literal, ...span } : syntax.name();
    }
    case "string":
      return { node: "literal", literal: readString(syntax), ...span };
    case "number":
    case "negative":
      return { node: "literal", literal: Number(readSigned(syntax).value), ...span };
    case "range":
      return readRange(syntax);
    case "typeGroup":
      return readType(syntax.child(0));
    case "recordType":
      return readRecordType(syntax);
    case "term":
      return syntax.children.slice(1).reduce(listOf, readType(syntax.child(0)));
    default:
      return { node: "union", union: syntax.children.map(readType), ...span };
  }
}

function readSigned(syntax: SyntaxNode): Scalar {
  if (syntax.rule === "number") return readNumber(syntax);
  const positive = readNumber(syntax.child(0));
  return { ...positive, value: 0 - Number(positive.value), start: syntax.start };
}

function readBounds(owner: SyntaxNode, read: (bound: SyntaxNode) => Scalar): Bounds {
  const [min, max] = ["lowest", "highest"].map((end) => owner.find("bounds")?.find(end)?.child(0));
  return { min: min && read(min), max: max && read(max) };
}

function readRange(syntax: SyntaxNode): Type {
  const range = syntax.child(0).text;
  if (range === "int" || range === "number")
    return { node: "range", range, ...readBounds(syntax, readSigned), ...syntax.span };
  return syntax.refuse("only `int` and `number` take a range", {
    fix: "Write it as in `int(1..5)`, or bound a list: `T[1..5]`.",
  });
}

function listOf(list: Type, repeat: SyntaxNode): Type {
  const bounds = readBounds(repeat, (bound) =>
    bound.rule === "number" ? readCount(bound) : readSigned(bound),
  );
  return { node: "listType", list, ...bounds, start: list.start, end: repeat.end };
}

function readRecordType(syntax: SyntaxNode): Type {
  const items = syntax.items((item) => item);
  const [others, second] = items.filter(({ rule }) => rule === "otherKeys");
  second?.report("`[string]` is given twice", { fix: "Remove one of the two." });
  if (others && others.child(0).text !== "string") {
    others
      .child(0)
      .report("the keys of a map are strings", { fix: "Write `[string]`.", replacement: "string" });
  }
  const fields = readSlots(
    syntax,
    "field",
    items.filter(({ rule }) => rule !== "otherKeys"),
  );
  return { node: "recordType", fields, values: others && readType(others.child(1)), ...syntax.span };
}

export function readSlots(syntax: SyntaxNode, what: string, items = syntax.items((item) => item)): Slot[] {
  return withoutRepeats(syntax, items.map(readSlot), (slot) => slot.name, what, "E-PARSE-01");
}

export function readSlot(syntax: SyntaxNode): Slot {
  return {
    node: "slot",
    name: readKey(syntax.child(0)),
    description: syntax.description,
    type: readType(syntax.child(-1)),
    optional: syntax.find("optional") && true,
    ...syntax.span,
  };
}

export function readProtocol(syntax: SyntaxNode): Protocol {
  const branches = syntax.children;
  if (branches.length === 1) return readBranch(syntax.child(0));
  const choice = branches.flatMap((branch) => {
    const protocol = readBranch(branch);
    if (protocol.node === "choice") return protocol.choice;
    return branch.refuse("each branch of a choice must start with a message", {
      fix: "Start it with `!Type .` to send, or `?Type .` to receive.",
    });
  });
  return { node: "choice", choice, ...syntax.span };
}

function readBranch(syntax: SyntaxNode): Protocol {
  const rest = syntax.child(-1);
  const last = rest.rule === "name" ? rest.name() : readProtocol(rest.child(0));
  return syntax.children.slice(0, -1).reduceRight((next: Protocol, message): Protocol => {
    const span = { start: message.start, end: syntax.end };
    const direction = message.child(0).text === "!" ? "send" : "receive";
    const branch: Branch = { node: "branch", direction, type: readType(message.child(1)), next, ...span };
    return { node: "choice", choice: [branch], ...span };
  }, last);
}
