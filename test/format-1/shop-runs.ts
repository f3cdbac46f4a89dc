/** How each run in fixtures/format-1/shop goes on, and what a test asks of it in any store. */
import type { Store } from "@ain/journal";
import { replay, resume } from "@ain/runtime";
import { renderTraceView } from "@ain/trace-view";
import { expect } from "vitest";
import { shop } from "./shop.js";

const sent = (order) => ({ out: [`sent paid-${order}`] });
const approved = { answers: { "0/manager:0": true } };
const paidByHand = { answers: { "0/clerk:3": { id: "paid-by-hand" } } };

/** The options of the resume, all the calls that it may make, and the outputs that it must end with. */
export const shopRuns = {
  waiting: [approved, ["notify"], sent("A1")],
  "killed-in-tool": [{}, ["lookup", "llm", "pay", "llm", "notify"], sent("A1")],
  "killed-in-tool-loop": [{}, ["llm", "notify"], sent("A1")],
  "killed-in-write": [paidByHand, ["llm", "notify"], sent("by-hand")],
  "killed-in-repair": [{}, ["llm", "notify"], sent("prose")],
  "repaired-prose": [approved, ["notify"], sent("prose")],
  "repaired-null": [{}, ["llm", "notify"], sent("null")],
  "in-doubt": [{ retry: ["0/clerk:3"] }, ["pay", "llm", "notify"], sent("A1")],
  failed: [{ retry: ["0/clerk"] }, ["llm", "notify"], sent("A1")],
  "failed-beside-write": [
    { answers: { "0/both/paid:0": { id: "paid-by-hand" } }, retry: ["0/both/found"] },
    ["lookup"],
    { out: [{ paid: { id: "paid-by-hand" }, found: { total: 30 } }] },
  ],
  "over-budget": [{ budget: { usd: 1 } }, ["llm", "notify"], sent("A1")],
  outage: [{}, ["llm", "notify"], sent("A1")],
  memory: [
    { answers: { "0/user.2:0": "C3" } },
    ["llm", "lookup", "llm", "pay", "llm"],
    { out: [{ receipt: "paid-C3", earlier: 2 }] },
  ],
  "from-checkpoint": [{ answers: { "0/ok:0": true } }, [], { out: [true] }],
};

export async function expectToGoOn(store: Store, runId: string): Promise<void> {
  const [options, calls, outputs] = shopRuns[runId];
  const source = { store, runId };
  expect(await renderTraceView(store.read(runId))).toContain("<title>");
  const { called, effects } = shop();
  const { status, error, state_hash, ...result } = await resume(source, { effects, ...options });
  expect({ status, error, called, outputs: result.outputs }).toEqual({
    status: "done",
    called: calls,
    outputs,
  });
  const { divergence, ...replayed } = await replay(source);
  expect([divergence, replayed.state_hash]).toEqual([undefined, state_hash]);
  expect(await renderTraceView(store.read(runId))).toContain("· done");
}
