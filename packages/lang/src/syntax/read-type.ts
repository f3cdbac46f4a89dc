import type { Branch, Protocol, Slot, Type } from "./ast.js";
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
      return { node: "literal", literal: Number(readNumber(syntax).value), ...span };
    case "negative":
      return { node: "literal", literal: 0 - Number(readNumber(syntax.child(0)).value), ...span };
    case "typeGroup":
      return readType(syntax.child(0));
    case "recordType":
      return { node: "recordType", fields: readSlots(syntax, "field"), ...span };
    case "term":
      return syntax.children.slice(1).reduce(listOf, readType(syntax.child(0)));
    default:
      return { node: "union", union: syntax.children.map(readType), ...span };
  }
}

function listOf(list: Type, repeat: SyntaxNode): Type {
  const max = repeat.find("number");
  return { node: "listType", list, max: max && readCount(max), start: list.start, end: repeat.end };
}

export function readSlots(syntax: SyntaxNode, what: string): Slot[] {
  return withoutRepeats(syntax, syntax.items(readSlot), (slot) => slot.name, what, "E-PARSE-01");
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
