// Three processes: a model that stamps each token with the time, an app that runs the turns, and an app that watches.
import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createApp } from "@ain/server";
import { flow } from "../peers/ain-flows.mjs";
import { expect, range, serve } from "../support/measure.mjs";

const TOKENS = 200;
/** The streams begin one after another, in this part of the time that each lasts. */
const RAMP = 0.25;

const forever = () => once(process, "disconnect");

async function child(...args) {
  const started = fork(new URL(import.meta.url), args, {
    execArgv: [],
    stdio: ["ignore", "ignore", 2, "ipc"],
  });
  return [started, ...(await once(started, "message"))];
}

await serve({
  async model(paceMs) {
    const server = createServer(async (request, response) => {
      await once(request.resume(), "end");
      const send = (delta, finish_reason = null) =>
        response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (let token = 0; token < TOKENS; token++) {
        await sleep(Number(paceMs));
        send({ content: `${Date.now()} ` });
      }
      send({}, "stop");
      response.end("data: [DONE]\n\n");
    });
    await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
    process.send(`http://127.0.0.1:${server.address().port}`);
    await forever();
  },

  async owner(store, url, streams) {
    const chat = flow(
      'flow Chat { in string -> bot  agent bot = llm(model: "local/m", memory: true)  bot.out -> out }',
    );
    const env = { LOCAL_BASE_URL: url };
    const app = createApp({
      flows: { chat },
      store,
      realEffects: true,
      env,
      providerConcurrency: Number(streams),
    });
    process.on("message", async (thread) => process.send((await app.start("chat", "Hello", { thread })).id));
    process.send("ready");
    await forever();
  },

  async watch(store, streams, paceMs) {
    const [model, url] = await child("model", paceMs);
    const [owner] = await child("owner", store, url, streams);
    const app = createApp({ flows: {}, store });
    const delays = [];
    async function follow(id) {
      let text = "";
      for await (const part of app.get(id).stream()) {
        if (part.type === "finish") expect(text.trim(), part.result.outputs.out[0].trim());
        if (part.type !== "text") continue;
        text += part.text;
        for (const stamp of part.text.match(/\d+/g) ?? []) delays.push(Date.now() - stamp);
      }
    }
    async function round(count) {
      delays.length = 0;
      const following = [];
      const listener = (id) => following.push(follow(id));
      owner.on("message", listener);
      for (const thread of range(count))
        await sleep((RAMP * TOKENS * paceMs) / count, owner.send(`${count}-${thread}`));
      while (following.length < count) await sleep(10);
      await Promise.all(following);
      owner.off("message", listener);
      expect(delays.length, count * TOKENS);
    }
    await round(Math.ceil(streams / 10));
    await round(Number(streams));
    for (const each of [model, owner]) each.kill();
    delays.sort((a, b) => a - b);
    return { p50: delays[delays.length >> 1], p99: delays[Math.floor(delays.length * 0.99)] };
  },
});
