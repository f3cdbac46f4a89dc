import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  commandLine,
  json,
  models,
  providerEnv,
  type Responder,
  serve,
  startAimock,
  until,
} from "./set-up.js";

const source = readFileSync(new URL("../../examples/refund.flow", import.meta.url), "utf8");
const usage = { prompt_tokens: 200, completion_tokens: 30, input_tokens: 200, output_tokens: 30 };
const flags = ["--real-effects", "--allow-env", "SHOP_KEY"];

async function supportDesk(model: string, amount: number, pay: Responder) {
  const mock = await startAimock();
  const content = JSON.stringify({ value: { port: "refund", value: { order: "A/1", amount } } });
  mock.on({ toolResultContains: '"delivered":false' }, { content, usage });
  mock.on({ toolName: "order" }, { toolCalls: [{ name: "order", arguments: '{"id":"A/1"}' }], usage });
  const shop = await serve((response, request, index) =>
    request.method === "GET"
      ? json(response, { total: 80, delivered: false })
      : pay(response, request, index),
  );
  const command = commandLine(source.replaceAll("https://shop.example", shop.url), {
    ...providerEnv(mock.url),
    SHOP_KEY: "shop-key-4711",
  });
  const input = JSON.stringify({ order: "A/1", text: "It never came." });
  const run = [
    "flow",
    "run",
    "main.flow",
    "--input",
    input,
    "--model",
    `mock-strong=${model}`,
    "--journal",
    "run.jsonl",
  ];
  const refunds = () => shop.seen.filter(({ method }) => method === "POST");
  return { ...command, mock, shop, run, refunds };
}

test.each(models)(
  "%s looks the order up, a second process approves, and one refund is paid",
  async (model) => {
    const { ain, run, mock, shop } = await supportDesk(model, 80, (response) => json(response, { id: "R1" }));
    expect(await ain(...run)).toMatchObject({ exit: 2, error: { code: "real_effects_disabled" }, flags });
    expect([mock.getRequests(), shop.seen]).toEqual([[], []]);

    const waiting = await ain(...run, ...flags);
    expect(waiting).toMatchObject({
      exit: 2,
      error: { code: "input_required" },
      waiting: [{ prompt: "Refund 80 on order A/1?" }],
    });

    const resume = ["flow", "resume", "run.jsonl", ...flags];
    const done = await ain(...resume, "--answer", `${waiting.waiting[0].id}={"approved":true}`);
    expect(done).toMatchObject({ exit: 0, outputs: { "out.refunded": [{ id: "R1" }] } });
    const [input, output] = model.startsWith("openai") ? [2.5, 10] : [3, 15];
    expect(done.ledger).toMatchObject({ input_tokens: 400, output_tokens: 60 });
    expect(done.ledger.usd).toBeCloseTo((400 * input + 60 * output) / 1e6 + 0.02, 9);

    for (const again of [resume, ["flow", "replay", "run.jsonl"]]) {
      expect(await ain(...again)).toMatchObject({ exit: 0, state_hash: done.state_hash });
    }
    const headers = { authorization: "Bearer shop-key-4711" };
    expect(shop.seen).toMatchObject([
      { method: "GET", url: "/orders/A%2F1", headers },
      { method: "POST", url: "/refunds", headers, body: '{"order":"A/1","amount":80}' },
    ]);
    expect(mock.getRequests()).toHaveLength(2);
  },
);

test("a refund in flight at a kill is sent again only when asked, and with the same key", async () => {
  const { ain, start, run, refunds, mock } = await supportDesk("openai/gpt-4o", 5, (response) => {
    if (refunds().length > 1) json(response, { id: "R1" });
  });
  const first = start(...run, ...flags);
  await until(() => refunds().length === 1);
  first.kill("SIGKILL");
  await first;

  const doubt = await ain("flow", "resume", "run.jsonl", ...flags);
  expect(doubt).toMatchObject({
    exit: 2,
    error: { code: "effect_in_doubt" },
    in_doubt: [{ effect: "refund" }],
  });
  expect(refunds()).toHaveLength(1);

  expect(await ain("flow", "resume", "run.jsonl", ...flags, "--retry", doubt.in_doubt[0].id)).toMatchObject({
    exit: 0,
  });
  const keys = refunds().map(({ headers }) => headers["idempotency-key"]);
  expect(keys).toEqual([expect.any(String), keys[0]]);
  expect(mock.getRequests()).toHaveLength(2);
});
