/** The monitor of a session-typed channel. */
import { type Json, preview, showType, type Type } from "@ain/spec/model";
import { agentError } from "./failure.js";
import type { Move } from "./program/protocol.js";
import type { Activation, Conversation } from "./state/activation.js";
import type { ChannelEnd, Target } from "./state/node.js";

export function conversationOf({ token, msg }: Activation): Conversation {
  token.conversation ??= { state: 0, messages: [], opening: msg };
  return token.conversation;
}

/** The first message that this end got in the conversation. */
export function firstMessage({ node, token, msg }: Activation): Json {
  const { conversation } = token;
  if (!node.channel || !conversation) return msg;
  return node.channel.side === "left" ? conversation.opening : (conversation.messages[0] ?? null);
}

function movesOf(activation: Activation): readonly Move[] {
  return activation.node.channel?.states[activation.token.conversation?.state ?? 0] ?? [];
}

/** Turns alternate, so the agent that holds the message must reply unless the protocol has ended. */
export function expectsReply(activation: Activation): boolean {
  return movesOf(activation).length > 0;
}

/** What the agent may say now, or undefined if it is to answer on its ordinary ports. */
export function replyType(activation: Activation): Type | undefined {
  const types = movesOf(activation).map(({ type }) => type);
  return types.length > 1 ? { union: types } : types[0];
}

/** Checks a reply against the protocol, and moves the conversation on. */
export function converse(activation: Activation, channel: ChannelEnd, port: string, value: Json): Target {
  const conversation = conversationOf(activation);
  const move = port === "peer" ? movesOf(activation).find(({ check }) => !check(value, "peer")) : undefined;
  if (!move) {
    const allowed = replyType(activation);
    const expected = allowed ? `expects ${showType(allowed)} on \`peer\`` : "has ended";
    throw agentError(
      "protocol_violation",
      `ProtocolViolation: session \`${channel.session}\` ${expected}, and got ${preview(value)} on \`${port}\``,
    );
  }
  if (channel.max !== undefined && conversation.messages.length >= channel.max) {
    throw agentError(
      "loop_limit",
      `LoopLimit: session \`${channel.session}\` has had its ${channel.max} messages`,
    );
  }
  conversation.state = move.next;
  conversation.messages.push(value);
  return channel.peer;
}
