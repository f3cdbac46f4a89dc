import type { Run } from "@ain/runtime/engine";
import type { ApprovalRequest, HumanRequest, Json, ModelRequest } from "@ain/spec/model";
import { modelRequestOf, type Request } from "../virtual/request.js";
import { START } from "../virtual/run.js";
import type { Subject } from "../virtual/subject.js";
import type { Call } from "./types.js";

function inputOf({ program }: Run, { of, effect, activation }: Request): Json {
  if (!effect) return (activation.progress as Json | undefined) ?? {};
  if (of === "approval" && !effect.subject) return (effect.request as unknown as ApprovalRequest).request;
  const { name, request } = effect.subject ?? effect;
  return program.operation(name).inputOf(request);
}

function conversationOf({ model, system, messages }: ModelRequest): Partial<Call> {
  const results = messages.slice(messages.findLastIndex(({ role }) => role !== "tool") + 1);
  return {
    model,
    ...(system !== undefined && { system }),
    messages,
    prompt: messages.findLast(({ role }) => role === "user")?.content ?? "",
    results: results.map(({ content }) => content),
  };
}

export function callOf(subject: Subject, run: Run, request: Request): Call {
  const { of, name, activation, effect } = request;
  const { node, parent } = activation;
  return {
    of,
    agent: subject.nameOf(node),
    name,
    msg: (node.tool && parent ? parent : activation).msg,
    input: inputOf(run, request),
    at: run.now - START,
    prompt: effect?.via === "human" ? (effect.request as unknown as HumanRequest).prompt : "",
    results: [],
    ...(of === "model" && conversationOf(modelRequestOf(request))),
  };
}
