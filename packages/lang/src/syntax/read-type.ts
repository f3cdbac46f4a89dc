import type { Branch, Protocol, Slot, Type } from "./ast.js";
import type { Phrase } from "./phrase.js";
import { withoutRepeats } from "./read-expression.js";
import { literalWords, readCount, readKey, readNumber, readString } from "./read-literal.js";

export function readType(phrase: Phrase): Type {
  const { span } = phrase;
  switch (phrase.rule) {
    case "name": {
      const literal = literalWords.get(phrase.text);
      return typeof literal === "boolean" ? { node: "literal", literal, ...span } : phrase.name();
    }
    case "string":
      return { node: "literal", literal: readString(phrase), ...span };
    case "number":
      return { node: "literal", literal: Number(readNumber(phrase).value), ...span };
    case "Negative":
      return { node: "literal", literal: 0 - Number(readNumber(phrase.child(0)).value), ...span };
    case "TypeGroup":
      return readType(phrase.child(0));
    case "RecordType":
      return { node: "recordType", fields: readSlots(phrase, "field"), ...span };
    case "Term":
      return phrase.children.slice(1).reduce(listOf, readType(phrase.child(0)));
    default:
      return { node: "union", union: phrase.children.map(readType), ...span };
  }
}

function listOf(list: Type, repeat: Phrase): Type {
  const max = repeat.find("number");
  return { node: "listType", list, max: max && readCount(max), start: list.start, end: repeat.end };
}

export function readSlots(phrase: Phrase, what: string): Slot[] {
  return withoutRepeats(phrase, phrase.items(readSlot), (slot) => slot.name, what, "E-PARSE-01");
}

export function readSlot(phrase: Phrase): Slot {
  return {
    node: "slot",
    name: readKey(phrase.child(0)),
    description: phrase.description,
    type: readType(phrase.child(-1)),
    optional: phrase.find("optional") && true,
    ...phrase.span,
  };
}

export function readProtocol(phrase: Phrase): Protocol {
  const branches = phrase.children;
  if (branches.length === 1) return readBranch(phrase.child(0));
  const choice = branches.flatMap((branch) => {
    const protocol = readBranch(branch);
    if (protocol.node === "choice") return protocol.choice;
    return branch.refuse("each branch of a choice must start with a message", {
      fix: "Start it with `!Type .` to send, or `?Type .` to receive.",
    });
  });
  return { node: "choice", choice, ...phrase.span };
}

function readBranch(phrase: Phrase): Protocol {
  const rest = phrase.child(-1);
  const last = rest.rule === "name" ? rest.name() : readProtocol(rest.child(0));
  return phrase.children.slice(0, -1).reduceRight((next: Protocol, message): Protocol => {
    const span = { start: message.start, end: phrase.end };
    const direction = message.child(0).text === "!" ? "send" : "receive";
    const branch: Branch = { node: "branch", direction, type: readType(message.child(1)), next, ...span };
    return { node: "choice", choice: [branch], ...span };
  }, last);
}
