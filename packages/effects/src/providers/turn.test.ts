import type { ServerResponse } from "node:http";
import { expect, test } from "vitest";
import { ask, handlers } from "../../test/calls.js";
import { json, providerEnv, serve, until } from "../../test/servers.js";
import { answer } from "../../test/streams.js";
import { createRetryGate } from "../retry-gate.js";

test("runs share a provider's limit, and a call cancelled in the queue is never sent", async () => {
  const held: ServerResponse[] = [];
  let [answered, most] = [0, 0];
  const { url, seen } = await serve((response) => {
    most = Math.max(most, held.push(response) - answered);
  });
  const call = (signal?: AbortSignal) =>
    handlers({ env: providerEnv(url), providerConcurrency: 2 }).perform("llm", ask("openai/m"), { signal });
  const calls = Array.from({ length: 6 }, () => call());
  await until(() => held.length === 2);
  expect((await call(AbortSignal.timeout(50))).error?.delivery).toBe("none");
  while (answered < 6) answer(await until(() => held[answered]), String(answered++));
  expect((await Promise.all(calls)).every(({ value }) => value)).toBe(true);
  expect([most, seen.length]).toEqual([2, 6]);
});

test("a Retry-After holds back another run that shares the gate's memory", async () => {
  const { url, seen } = await serve((response, _, index) =>
    index === 0 ? json(response, {}, 429, { "retry-after-ms": "300" }) : answer(response, "Hi"),
  );
  const [retryGate, env] = [createRetryGate(), providerEnv(url)];
  await handlers({ env, retryGate }).perform("llm", ask("openai/a"));
  await handlers({ env, retryGate: createRetryGate(retryGate.memory) }).perform("llm", ask("openai/b"));
  expect(retryGate.opensAt(url)).toBeGreaterThan(Number(seen[0]?.at));
  expect(seen[1]?.at).toBeGreaterThanOrEqual(retryGate.opensAt(url));
});

test("a long Retry-After is handed back, with nothing sent", async () => {
  const { url, seen } = await serve((response) => json(response, {}, 429, { "retry-after": "3600" }));
  const { perform } = handlers({ env: providerEnv(url) });
  await perform("llm", ask("openai/m"));
  const { error } = await perform("llm", ask("openai/m"));
  expect(error).toMatchObject({
    code: "provider_unavailable",
    delivery: "none",
    retry_after_ms: expect.any(Number),
  });
  expect(seen).toHaveLength(1);
});

test("a gate keeps the latest time of each provider", () => {
  const gate = createRetryGate();
  gate.closeUntil("a", 20);
  gate.closeUntil("b", 5);
  gate.closeUntil("a", 10);
  expect(["a", "b", "c"].map(gate.opensAt)).toEqual([20, 5, 0]);
});
