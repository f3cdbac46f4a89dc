import type { Json, RunEvent } from "@ain/spec/model";
import { noise, placed, start, T0 } from "./events.js";

/** One model call and three sends for each turn, each holding the whole history. */
export function* conversation(turns: number, shape: "strings" | "messages"): Iterable<RunEvent> {
  yield start();
  let messages: Json[] = [{ role: "user", content: "Begin." }];
  let texts: Json[] = [];
  for (let n = 1; n <= turns; n++) {
    const at = T0 + n * 1500;
    const id = `0/chat.${n}`;
    const text = noise(n);
    const usage = { input_tokens: n * 256, output_tokens: 250 + (n % 7) };
    const request = { model: "openai/gpt-5-mini", messages, max_tokens: 4096 };
    yield placed("effect", `${id}:0`, { effect: "llm", request }, at);
    yield placed(
      "result",
      `${id}:0`,
      { value: { text, finish: "stop" }, usage, usd: (n * 64) / 1e6 },
      at + 1499,
    );
    messages = [...messages, { role: n % 2 ? "assistant" : "user", content: text }];
    texts = [...texts, text];
    const value = { n, history: shape === "strings" ? texts : messages };
    yield placed("send", id, { port: "out", value: text, to: "keep" }, at + 1499);
    yield placed(
      "send",
      `0/keep.${n}`,
      { port: "out", value, to: "again", host: true, state: value },
      at + 1500,
    );
    yield placed("send", `0/again.${n}`, { port: "more", value, to: "chat" }, at + 1500);
  }
}
