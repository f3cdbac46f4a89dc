import { type Json, type ModelReply, portsType, type Type } from "@ain/spec/model";
import { conversationOf, expectsReply, replyType } from "../channels.js";
import type { Activation } from "../state/activation.js";
import type { ExpectedAnswer } from "../state/node.js";
import type { Answer } from "../state/run.js";
import type { Blueprint } from "./blueprint.js";

/** The answer in a reply that is just what was asked for, as a mock's is. */
export function plainAnswer(
  reply: ModelReply,
  { isText, check, unpack }: ExpectedAnswer,
): Answer | undefined {
  if (reply.tool_calls?.length || reply.finish !== "stop") return undefined;
  const value = isText ? reply.text : (JSON.parse(reply.text) as Json);
  return check?.(value, "the answer") ? undefined : unpack(value);
}

export function expectedAnswers(
  blueprint: Blueprint,
  undeclared: Type,
): (self: Activation) => ExpectedAnswer {
  const { program, node, declaredPorts } = blueprint;
  const expecting = (type: Type, port?: string): ExpectedAnswer => {
    const isText = program.types.resolve(type) === "string";
    const ports = port === undefined ? declaredPorts : [{ name: port, type }];
    return {
      isText,
      port,
      ports: ports.map(({ name }) => name),
      textPorts: ports
        .filter((each) => program.types.resolve(each.type) === "string")
        .map(({ name }) => name),
      schema: program.types.schema(type),
      check: isText && undeclared === "string" ? undefined : program.types.check(type),
      unpack: (reply) =>
        port === undefined ? (reply as { port: string; value: Json }) : { port, value: reply },
    };
  };
  // A mock tries the first port first, so one that loops back comes last.
  const loops = (name: string): number => Number(node.wires.get(name)?.max !== undefined);
  const ordinary =
    declaredPorts.length > 1
      ? expecting(portsType(declaredPorts.toSorted((a, b) => loops(a.name) - loops(b.name))))
      : expecting(declaredPorts[0]?.type ?? undeclared, blueprint.port);
  if (!node.channel) return () => ordinary;

  const turns: ExpectedAnswer[] = [];
  return (self) => {
    if (!expectsReply(self)) return ordinary;
    const { state } = conversationOf(self);
    turns[state] ??= expecting(replyType(self) ?? undeclared, "peer");
    return turns[state];
  };
}
