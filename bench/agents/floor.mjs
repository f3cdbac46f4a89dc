// No framework: Node's own client, and a loop.
import { once } from "node:events";
import { request } from "node:http";
import { contend, joined, lookup, prompt, system } from "./job.mjs";

async function deltasOf(baseURL, messages) {
  const sent = request(`${baseURL}/chat/completions`, { method: "POST" });
  const [response] = await once(sent.end(JSON.stringify({ model: "m", messages })), "response");
  const events = (await joined(response)).split("\n\n").filter((event) => event.startsWith("data: {"));
  return events.map((event) => JSON.parse(event.slice("data: ".length)).choices[0]?.delta ?? {});
}

await contend({
  chat: (baseURL) => async () => {
    const messages = [
      { role: "system", content: system },
      { role: "user", content: prompt },
    ];
    for (;;) {
      const deltas = await deltasOf(baseURL, messages);
      const input = deltas.map((delta) => delta.tool_calls?.[0].function.arguments ?? "").join("");
      if (!input) return deltas.map((delta) => delta.content ?? "").join("");
      messages.push(
        { role: "assistant", content: input },
        { role: "tool", content: await lookup(JSON.parse(input)) },
      );
    }
  },
});
