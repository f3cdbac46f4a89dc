// One process of a support product, from the build. Its parent calls the app by messages.
import { postgresStore } from "../../../journal/dist/postgres.js";
import { compile } from "../../../lang/dist/index.js";
import { createApp } from "../../dist/index.js";

const { store, outside, field, leaseMs } = JSON.parse(process.argv[2]);

const { spec } = compile(`
  effect refund in { turn: string, amount: int } out string approve if msg.amount > 20
  effect file in { ${field}: string } out string idempotent
  flow Support {
    in string -> bot
    state turns: int = 0
    agent bot = llm(model: "local/m", memory: true, tools: [refund], max_tokens: 100)
    agent record = file(${field}: msg)
    bot.out -> record
    record.out -> out set { turns: turns + 1 }
  }`);

const post = async (path, body) =>
  (await fetch(`${outside}/${path}`, { method: "POST", body: JSON.stringify(body) })).text();

const app = createApp({
  flows: { support: spec },
  store: store.startsWith("postgres:") ? postgresStore({ connectionString: store, leaseMs }) : store,
  realEffects: true,
  env: { LOCAL_BASE_URL: outside },
  prices: { "local/m": { input: 1, output: 5 } },
  effects: { refund: (args) => post("refund", args), file: (args) => `Filed ${args[field]}` },
  on: { settled: ({ run_id }) => post("settled", run_id) },
  onError: (error) => process.send({ report: String(error.stack), code: error.code }),
});

const calls = {
  start: async (...args) => (await app.start("support", ...args)).id,
  answer: async (...args) => (await app.answer(...args)).id,
  resume: async (...args) => (await app.resume(...args)).id,
  result: (id) => app.get(id).result(),
  /** The text that a client is left with. */
  async streamed(id) {
    const texts = new Map();
    for await (const part of app.get(id).stream()) {
      if (part.type === "text") texts.set(part.id, (texts.get(part.id) ?? "") + part.text);
      if (part.type === "withdraw") texts.delete(part.id);
    }
    return [...texts.values()].join("");
  },
};

process.on("message", async ({ number, name, args }) => {
  try {
    process.send({ number, value: await (calls[name] ?? app[name].bind(app))(...args) });
  } catch ({ code, message }) {
    process.send({ number, error: { code, message } });
  }
});
process.on("disconnect", () => process.exit());
