import { asText, type ChatMessage, type Expr, isOperation, operandsOf } from "@ain/spec/model";
import { conversationOf, firstMessage } from "../../channels.js";
import type { Activation } from "../../state/activation.js";
import { type Blueprint, MESSAGE } from "../blueprint.js";
import { assistantMessage, userMessage } from "./request.js";

/** What an agent says to its model for one message. */
export interface Opening {
  readonly messages: readonly ChatMessage[];
  /** Its prompt reads only what stays the same for one input. */
  readonly isFixed: boolean;
  /** Its prompt is null, as a port with no data gives. */
  readonly isEmpty: boolean;
}

function readsOnlyInput(expr: Expr, { node: { flow }, program }: Blueprint): boolean {
  const fixed = [
    "input",
    ...[...(flow.spec.params ?? []), ...(program.spec.consts ?? [])].map(({ name }) => name),
  ];
  const isFixed = (part: Expr): boolean =>
    isOperation(part) && part.op === "name" ? fixed.includes(part.name) : operandsOf(part).every(isFixed);
  return isFixed(expr);
}

/** On a channel a model sees the conversation so far, with its own messages as the assistant's. */
export function compileOpening(blueprint: Blueprint): (self: Activation) => Opening {
  const prompt = blueprint.argument("prompt", MESSAGE);
  const files = blueprint.optional("files");
  const { channel, resolved } = blueprint.node;
  const isFixed =
    resolved.memory !== undefined && readsOnlyInput(blueprint.expr("prompt") ?? MESSAGE, blueprint);
  const opening = (self: Activation, said: readonly ChatMessage[] = []): Opening => {
    const given = prompt(self);
    return { messages: [userMessage(given, files?.(self)), ...said], isFixed, isEmpty: given === null };
  };
  if (!channel) return opening;
  return (self) => {
    const isLeft = channel.side === "left";
    const said = conversationOf(self).messages.map((value, index) =>
      (index % 2 === 0) === isLeft ? assistantMessage({ text: asText(value) }) : userMessage(value),
    );
    return opening({ ...self, msg: firstMessage(self) }, said.slice(isLeft ? 0 : 1));
  };
}
