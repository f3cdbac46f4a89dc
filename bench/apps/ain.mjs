import { createApp } from "@ain/server";
import { flow, outputOf } from "../peers/ain-flows.mjs";
import { contend, replyTo } from "./threads.mjs";

const chat = flow(`flow Chat {
  in string -> bot
  agent bot = llm(model: "mock-fast", system: "Be brief.", memory: true)
  bot.out -> out
}`);

await contend((store) => {
  const app = createApp({
    flows: { chat },
    store,
    effects: { llm: async ({ messages }) => replyTo(messages) },
  });
  return async (thread, text) => outputOf(await (await app.start("chat", text, { thread })).result());
});
