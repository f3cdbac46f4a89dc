import { LLMock } from "@copilotkit/aimock";
import { expect, onTestFinished, test } from "vitest";
import { project } from "../../test/project.js";

const flow = `flow Poem {
  budget { usd: 0.50 }
  in string -> poet
  agent poet = llm(model: "openai/gpt-4o-mini", max_tokens: 500, prompt: "Write about \${msg}")
  agent judge = llm(model: "openai/gpt-4o", max_tokens: 500, prompt: "Judge: \${msg}") out { score: int }
  poet.out -> judge
  judge.out -> out
}`;

test("llm agents run over HTTP, and the ledger holds the usage that the server reported", async () => {
  const server = new LLMock({ port: 0 })
    .onMessage("Write about rain", {
      content: "It pours.",
      usage: { prompt_tokens: 21, completion_tokens: 300 },
    })
    .onMessage("Judge: It pours.", {
      content: '{"score":7}',
      usage: { prompt_tokens: 40, completion_tokens: 9 },
    });
  await server.start();
  onTestFinished(() => server.stop());
  const key = "sk-canary-0123456789";
  const { json, follow, read } = project({
    "poem.flow": flow,
    "key.env": `OPENAI_BASE_URL=${server.url}/v1\nOPENAI_API_KEY=${key}\n`,
  });

  const refused = await json('flow run poem.flow --input "rain" --env-file key.env');
  expect(refused).toMatchObject({ exit: 2, error: { code: "real_effects_disabled" } });
  expect(server.getRequests()).toHaveLength(0);

  const result = await follow(refused.error.fix);
  expect(result).toMatchObject({ exit: 0, outputs: { out: [{ score: 7 }] } });
  // At list prices for a million tokens: $0.15 and $0.60 for gpt-4o-mini, $2.50 and $10 for gpt-4o.
  expect(result.ledger).toEqual({
    input_tokens: 61,
    output_tokens: 309,
    usd: 0.00037315,
    effects: 2,
    steps: 4,
  });
  expect(read(result.journal)).not.toContain(key);

  const { state_hash, ledger } = result;
  expect(await json(["flow", "replay", result.journal])).toMatchObject({ exit: 0, state_hash, ledger });
  expect(server.getRequests()).toHaveLength(2);
});
