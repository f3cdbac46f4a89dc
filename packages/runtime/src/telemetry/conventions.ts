/** Names and attributes, by OpenTelemetry's GenAI conventions. What they have no word for starts with `ain.`. */
import {
  APPROVAL,
  type Charge,
  type ChatMessage,
  type EffectEvent,
  type EmbedRequest,
  type FinishEvent,
  isRecord,
  type Json,
  type ModelReply,
  type ModelRequest,
  type ResumeEvent,
  type StartEvent,
  type ToolCall,
  toNanos,
  toUsd,
} from "@ain/spec/model";
import { type Attributes, SpanKind } from "@opentelemetry/api";

export interface SpanPlan {
  readonly name: string;
  readonly kind: SpanKind;
  readonly attributes: Attributes;
}

function operation(name: string, subject: string, attributes: Attributes): SpanPlan {
  return {
    name: `${name} ${subject}`,
    kind: name === "chat" ? SpanKind.CLIENT : SpanKind.INTERNAL,
    attributes: { "gen_ai.operation.name": name, ...attributes },
  };
}

export function runPlan(opening: StartEvent | ResumeEvent): SpanPlan {
  const flow = opening.type === "start" ? opening.spec.main : opening.flow;
  return operation("invoke_workflow", flow, {
    "gen_ai.workflow.name": flow,
    "ain.run.id": opening.run_id,
    "ain.run.resumed": opening.type === "resume",
  });
}

export const agentPlan = (agent: string, id: string): SpanPlan =>
  operation("invoke_agent", agent, { "gen_ai.agent.name": agent, "ain.id": id });

const textParts = (content: string): Json[] => (content ? [{ type: "text", content }] : []);

const callParts = (calls: readonly ToolCall[] = []): Json[] =>
  calls.map(({ id, name, input }) => ({ type: "tool_call", id, name, arguments: input }));

function partsOf(message: ChatMessage): Json[] {
  if (message.role === "tool")
    return [{ type: "tool_call_response", id: message.id, response: message.content }];
  return [
    ...textParts(message.content),
    ...(message.role === "assistant" ? callParts(message.tool_calls) : []),
  ];
}

function promptAttributes({ system, messages }: ModelRequest): Attributes {
  return {
    "gen_ai.system_instructions": system === undefined ? undefined : JSON.stringify(textParts(system)),
    "gen_ai.input.messages": JSON.stringify(
      messages.map((message) => ({ role: message.role, parts: partsOf(message) })),
    ),
  };
}

function modelPlan(name: string, called: string, attributes: Attributes): SpanPlan {
  const slash = called.indexOf("/");
  const model = called.slice(slash + 1);
  const unprefixed = model.startsWith("mock-") ? "mock" : "unknown";
  return operation(name, model, {
    ...attributes,
    "gen_ai.provider.name": slash < 0 ? unprefixed : called.slice(0, slash),
    "gen_ai.request.model": model,
  });
}

function chatPlan(request: ModelRequest, own: Attributes, recordContent: boolean): SpanPlan {
  return modelPlan("chat", request.model, {
    ...own,
    "gen_ai.request.max_tokens": request.max_tokens,
    "gen_ai.request.temperature": request.temperature,
    "gen_ai.output.type": request.schema ? "json" : "text",
    ...(recordContent && promptAttributes(request)),
  });
}

const viaOf = ({ via, effect }: EffectEvent): string => via ?? effect;

export function effectPlan(intent: EffectEvent, recordContent: boolean): SpanPlan {
  const { id, agent, effect, request } = intent;
  const own = { "gen_ai.agent.name": agent, "ain.id": id, "ain.effect.via": viaOf(intent) };
  if (viaOf(intent) === "llm") return chatPlan(request as unknown as ModelRequest, own, recordContent);
  if (effect === APPROVAL && isRecord(request)) {
    const attributes = { ...own, "gen_ai.tool.name": String(request.effect) };
    return { name: `approve ${request.effect}`, kind: SpanKind.INTERNAL, attributes };
  }
  if (viaOf(intent) === "embed") {
    const { model, dimensions } = request as unknown as EmbedRequest;
    return modelPlan("embeddings", model, { ...own, "gen_ai.embeddings.dimension.count": dimensions });
  }
  if (viaOf(intent) === "timer" || viaOf(intent) === "human") {
    return { name: `wait ${effect}`, kind: SpanKind.INTERNAL, attributes: own };
  }
  const tool = viaOf(intent) === "mcp" && isRecord(request) ? `${effect}.${request.tool}` : effect;
  return operation("execute_tool", tool, {
    ...own,
    "gen_ai.tool.name": tool,
    "gen_ai.tool.call.arguments": recordContent ? JSON.stringify(request) : undefined,
  });
}

export function resultAttributes(intent: EffectEvent, value: Json, recordContent: boolean): Attributes {
  if (intent.effect === APPROVAL) return { "ain.approved": isRecord(value) && value.approved === true };
  if (viaOf(intent) === "embed") return {};
  if (viaOf(intent) !== "llm")
    return recordContent ? { "gen_ai.tool.call.result": JSON.stringify(value) } : {};
  const { text, tool_calls, finish } = value as unknown as ModelReply;
  const reason = finish === "stop" && tool_calls?.length ? "tool_call" : finish;
  const answer = {
    role: "assistant",
    parts: [...textParts(text), ...callParts(tool_calls)],
    finish_reason: reason,
  };
  return {
    "gen_ai.response.finish_reasons": [reason],
    "gen_ai.output.messages": recordContent ? JSON.stringify([answer]) : undefined,
  };
}

/** The sum over an effect's attempts. */
export function chargeAttributes(charges: readonly Charge[]): Attributes {
  const sum = (read: (charge: Charge) => number | undefined): number | undefined => {
    const known = charges.flatMap((charge) => read(charge) ?? []);
    return known.length > 0 ? known.reduce((a, b) => a + b) : undefined;
  };
  const nanos = sum(({ usd }) => usd && toNanos(usd));
  return {
    "gen_ai.usage.input_tokens": sum(({ usage }) => usage?.input_tokens),
    "gen_ai.usage.output_tokens": sum(({ usage }) => usage?.output_tokens),
    "gen_ai.usage.cache_read.input_tokens": sum(({ usage }) => usage?.cache_read_tokens),
    "gen_ai.usage.cache_creation.input_tokens": sum(({ usage }) => usage?.cache_write_tokens),
    "ain.cost.usd": nanos && toUsd(nanos),
    "ain.cost.estimated": charges.find(({ estimated }) => estimated)?.estimated,
  };
}

/** The ledger has names of its own, or a backend that adds up `gen_ai.usage` would count each token twice. */
export function finishAttributes({ status, state_hash, ledger }: FinishEvent): Attributes {
  return {
    "ain.run.status": status,
    "ain.run.state_hash": state_hash,
    ...Object.fromEntries(Object.entries(ledger).map(([name, value]) => [`ain.ledger.${name}`, value])),
  };
}
