/** Writing to Anthropic's cache costs a quarter more than plain input, so only what is likely to be read again is marked. */
import { hashText, type ModelRequest } from "@ain/spec/model";
import type { Question } from "./prompt.js";

const cacheLifeMs = 5 * 60_000;
const mostRemembered = 1000;

/** When each system prompt was last sent, oldest first. */
const lastSent = new Map<number, number>();

function wasSentLately({ model, system }: ModelRequest): boolean {
  const key = hashText(model + system);
  const lately = Date.now() - (lastSent.get(key) ?? 0) < cacheLifeMs;
  lastSent.delete(key);
  lastSent.set(key, Date.now());
  if (lastSent.size > mostRemembered) lastSent.delete(lastSent.keys().next().value as number);
  return lately;
}

/** A tool loop or a conversation repeats all of a request. The items of a `map` or a batch repeat its system prompt. */
export function repeatedPart(request: ModelRequest): Question["repeated"] {
  if (request.tools?.length || request.messages.some(({ role }) => role === "assistant")) return "all";
  return request.system && wasSentLately(request) ? "system" : "nothing";
}
