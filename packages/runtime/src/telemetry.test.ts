import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "@ain/lang";
import { context, SpanKind, SpanStatusCode } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import {
  AlwaysOffSampler,
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { afterEach, describe, expect, it, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { resume, run } from "./index.js";
import { traceRun } from "./telemetry.js";

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
const exporter = new InMemorySpanExporter();
const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer(
  "test",
);
afterEach(() => exporter.reset());

const example = (name) =>
  compile(readFileSync(new URL(`../../../examples/${name}.flow`, import.meta.url), "utf8")).spec;
const traced = (spec, options = {}, recordContent = false) =>
  run(spec, { journal: false, ...options, onEvent: traceRun({ tracer, recordContent }) });
const spans = () => exporter.getFinishedSpans();
const named = (name) => spans().find((span) => span.name === name);
const childrenOf = (parent) =>
  spans().filter((span) => span.parentSpanContext?.spanId === parent?.spanContext().spanId);
const tree = (parent, indent = "") =>
  childrenOf(parent).flatMap((span) => [indent + span.name, ...tree(span, `${indent}  `)]);
const msOf = ([seconds, nanos]) => seconds * 1000 + Math.round(nanos / 1e6);
const total = (attribute) => spans().reduce((sum, { attributes }) => sum + (attributes[attribute] ?? 0), 0);
const recorded = () =>
  JSON.stringify(spans().map(({ name, attributes, events, status }) => [name, attributes, events, status]));

describe("traceRun", () => {
  it("nests effects in agents, and the run in the caller's span", async () => {
    const result = await tracer.startActiveSpan("request", (span) =>
      traced(example("research")).finally(() => span.end()),
    );
    expect(tree()).toEqual([
      "request",
      "  invoke_workflow Research",
      "    invoke_agent researcher",
      "      execute_tool search",
      "      chat mock-fast",
      "    invoke_agent critic",
      "      chat mock-strong",
      "    invoke_agent writer",
      "      chat mock-fast",
    ]);
    expect(named("chat mock-strong").kind).toBe(SpanKind.CLIENT);
    expect(named("chat mock-strong").attributes).toMatchObject({
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": "mock",
      "gen_ai.request.model": "mock-strong",
      "gen_ai.response.finish_reasons": ["stop"],
    });
    expect(named("invoke_workflow Research").attributes["ain.run.state_hash"]).toBe(result.state_hash);
  });

  it("nests a sub-agent in its model, beside the wait for its approval", async () => {
    const { spec } = compile(`flow Sub { in any -> b  agent b = search(query: "tides")  b.out -> out }
      flow F { in any -> a  agent a = llm(model: "mock-fast", tools: [Sub approve]) }`);
    await traced(spec, { mock: true, input: "Go." });
    expect(tree().slice(1)).toEqual([
      "  invoke_agent a",
      "    chat mock-fast",
      "    approve Sub",
      "    invoke_agent a/Sub",
      "      invoke_agent a/Sub/b",
      "        execute_tool search",
      "    chat mock-fast",
    ]);
    expect(named("approve Sub").attributes["ain.approved"]).toBe(true);
  });

  it.each([
    ["panel", { diff: "+ x" }],
    ["deep-research", { question: "Why?" }],
    ["debate", { motion: "Tabs" }],
    ["refund", { order: "7", text: "Broken" }],
  ])("keeps each span of %s within its parent, and counts each token once", async (name, input) => {
    const { ledger } = await traced(example(name), { mock: true, input });
    expect(tree()).toHaveLength(spans().length);
    expect(new Set(spans().map(({ attributes }) => attributes["ain.id"])).size).toBe(spans().length);
    for (const parent of spans()) {
      for (const child of childrenOf(parent)) {
        expect(msOf(child.startTime)).toBeGreaterThanOrEqual(msOf(parent.startTime));
        expect(msOf(child.endTime)).toBeLessThanOrEqual(msOf(parent.endTime));
      }
    }
    expect(total("gen_ai.usage.input_tokens")).toBe(ledger.input_tokens);
    expect(total("ain.cost.usd")).toBeCloseTo(ledger.usd, 9);
  });

  it("marks the loser of a race as cancelled, not as failed", async () => {
    await traced(example("panel"), { input: { diff: "+ x" } });
    const loser = named("invoke_agent reviews/style/second");
    expect(childrenOf(named("invoke_agent reviews/style"))).toContain(loser);
    expect(loser.attributes["ain.outcome"]).toBe("cancelled");
    expect(loser.status.code).toBe(SpanStatusCode.UNSET);
  });

  it("records no text of a prompt, an answer or an error unless asked", async () => {
    const { spec } = compile(`flow F { in string -> find
      agent find = search()  agent ask = llm(model: "mock-fast", system: input, prompt: input)  agent stop = fail(message: input)
      find.out -> ask  ask.out -> stop }`);
    await traced(spec, { input: "confidential" });
    expect(recorded()).not.toContain("confidential");
    expect(named("invoke_agent stop").status.code).toBe(SpanStatusCode.ERROR);
    expect(named("invoke_workflow F").attributes["error.type"]).toBe("agent_failed");
    exporter.reset();
    await traced(spec, { input: "confidential" }, true);
    const { attributes } = named("chat mock-fast");
    expect(JSON.parse(attributes["gen_ai.input.messages"])).toEqual([
      { role: "user", parts: [{ type: "text", content: "confidential" }] },
    ]);
    expect(JSON.parse(attributes["gen_ai.output.messages"])).toMatchObject([
      { role: "assistant", finish_reason: "stop" },
    ]);
    expect(named("invoke_agent stop").status.message).toContain("confidential");
  });

  it("makes one span of an effect's attempts", async () => {
    const { spec } = compile("effect lookup idempotent  flow F { in any -> a  agent a = lookup() }");
    const lookup = (_, { attempt }) => {
      if (attempt === 1) throw Object.assign(new Error("busy"), { code: "ECONNREFUSED" });
      return 1;
    };
    await traced(spec, { input: 0, effects: { lookup } });
    expect(tree()).toEqual(["invoke_workflow F", "  invoke_agent a", "    execute_tool lookup"]);
    const { attributes, events, status } = named("execute_tool lookup");
    expect([attributes["ain.effect.attempts"], events[0].name, status.code]).toEqual([
      2,
      "ain.attempt_failed",
      SpanStatusCode.UNSET,
    ]);
  });

  it("ends every span when a run parks, and repeats none of them on resume", async () => {
    const folder = scratchFolder();
    const journal = join(folder, "run.jsonl");
    const { spec } = compile(`flow F { in string -> draft
      agent draft = llm(model: "mock-fast")  agent ask = timeout(after: 2d) { human() }  agent send = llm(model: "mock-strong")
      draft.out -> ask  ask.out -> send  send.out -> out }`);
    const { waiting, run_id } = await traced(spec, { input: "Hello", journal });
    expect(named("wait human").attributes["ain.outcome"]).toBe("waiting");
    const { ledger } = await resume(journal, {
      answers: { [waiting[0].id]: "Yes" },
      onEvent: traceRun({ tracer }),
    });
    const [first, second] = childrenOf(undefined);
    expect(first.attributes).toMatchObject({
      "ain.run.id": run_id,
      "ain.run.status": "waiting",
      "ain.run.resumed": false,
    });
    expect(second.attributes).toMatchObject({
      "ain.run.id": run_id,
      "ain.run.status": "done",
      "ain.run.resumed": true,
    });
    expect(second.name).toBe("invoke_workflow F");
    expect(tree(second)).toEqual([
      "invoke_agent ask",
      "  invoke_agent ask/human",
      "invoke_agent send",
      "  chat mock-strong",
    ]);
    expect(total("gen_ai.usage.output_tokens")).toBe(ledger.output_tokens);
  });

  it("starts no span past the first in a trace that is not sampled", async () => {
    const off = new BasicTracerProvider({ sampler: new AlwaysOffSampler() }).getTracer("test");
    const startSpan = vi.spyOn(off, "startSpan");
    await run(example("research"), { onEvent: traceRun({ tracer: off }) });
    expect(startSpan).toHaveBeenCalledTimes(1);
  });
});
