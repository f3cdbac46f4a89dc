/** Offline answers for every effect. Each is a pure function of its request, and nothing here needs Node. */
import {
  canonicalJson,
  type EffectCall,
  isRecord,
  type Json,
  type JsonSchema,
  type ModelRequest,
  type Outcome,
  type ToolSpec,
} from "@ain/spec/model";
import { Dice } from "./mock/dice.js";
import { mockModel } from "./mock/model.js";
import { mockSentence, topicOf } from "./mock/prose.js";
import { sample } from "./mock/sample.js";

export interface MockResult {
  readonly outcome: Outcome;
  /** Virtual time: it orders the results, and nobody waits for it. */
  readonly latency_ms: number;
}

function searchResults(query: string, dice: Dice): Json {
  return [1, 2, 3].map((rank) => ({
    title: `Mock result ${rank} for ${topicOf(query)}`,
    url: `https://example.com/${dice.mark()}`,
    snippet: mockSentence(dice),
  }));
}

function mockValue({ via, effect, request, result_schema }: EffectCall): Json {
  const dice = new Dice(effect, canonicalJson(request));
  const fields = isRecord(request) ? request : {};
  if (via === "search") return searchResults(String(fields.query), dice);
  const schema: JsonSchema | undefined =
    via === "human" && isRecord(fields.schema) ? fields.schema : result_schema;
  if (schema) return sample(schema, dice);
  const text = `mock ${effect} ${dice.mark()}`;
  if (fields.expect) return text;
  if (via === "http") return { status: 200, headers: { "content-type": "text/plain" }, body: text };
  return via === "shell" ? { status: 0, stdout: `${text}\n`, stderr: "" } : text;
}

/** Answers a call of any `via` but `timer`. */
export function mockCall(call: EffectCall): MockResult {
  if (call.via !== "llm") return { outcome: { value: mockValue(call) }, latency_ms: 5 };
  const request = call.request as unknown as ModelRequest;
  const { reply, usage } = mockModel(request, call.reserved);
  return {
    outcome: { value: reply as unknown as Json, usage },
    latency_ms: request.model === "mock-fast" ? 10 : 30,
  };
}

/** Stands for the tools of an MCP server that is not started. Each takes any record. */
export function mockTools(names: readonly string[]): ToolSpec[] {
  return names.map((name) => ({ name, description: `A mock of ${name}.`, input: { type: "object" } }));
}
