import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { flow, scratch } from "../test/flows.js";
import { replay, run } from "./index.js";

const kilobyte = (turn) => createHash("shake256", { outputLength: 768 }).update(`${turn}`).digest("base64");

const conversations = {
  "a model with memory": (turns) =>
    `flow F { in any -> a  agent a = llm(model: "mock-fast", memory: true)  a.out -> a max ${turns - 1} else out }`,
  "a history that the flow carries": (turns) => `flow F { in any -> start
    agent start = emit(value: [{ role: "user", content: msg }])
    agent keep = route(go: true)
    agent a = llm(model: "mock-fast", history: msg, prompt: "Go on")
    agent add = emit(value: keep.go + [{ role: "assistant", content: msg }])
    start.out -> keep  keep.go -> a  keep.else -> out.never  a.out -> add  add.out -> keep max ${turns - 1} else out }`,
  "a kind with a state": (turns) =>
    `kind talk  flow F { in any -> a  agent a = talk()  a.out -> a max ${turns - 1} else out }`,
};

async function talk(msg, ctx) {
  ctx.state.history ??= [];
  const text = await ctx.perform("llm", { model: "mock-fast", prompt: "Go on", history: ctx.state.history });
  ctx.state.history.push({ role: "assistant", content: text });
  return msg;
}

test.each(Object.entries(conversations))(
  "2,000 turns of 1 KB take under 1.5 times their text: %s",
  async (_, source) => {
    const journal = scratch()("run.jsonl");
    let turns = 0;
    const llm = () => ({ text: kilobyte(turns++), usage: { input_tokens: 256 * turns, output_tokens: 256 } });
    const result = await run(flow(source(2000)), {
      input: "Begin",
      kinds: { talk },
      effects: { llm },
      journal,
    });
    expect([result.status, turns]).toEqual(["done", 2000]);
    expect(statSync(journal).size / (2000 * 1024)).toBeLessThan(1.5);
    expect((await replay(journal)).state_hash).toBe(result.state_hash);
  },
);
