import { createHash } from "node:crypto";
import { validateHeaderName, validateHeaderValue } from "node:http";
import { framingHeaders } from "@ain/spec/model";
import { refusal } from "../failure.js";

/** The headers with their names in lower case. One that could break out of its line is refused. */
export function checkedHeaders(headers: Readonly<Record<string, string>> = {}): Record<string, string> {
  const entries = Object.entries(headers).map(([name, value]): [string, string] => {
    const shown = `the header ${JSON.stringify(name)}`;
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      const problem = "holds a line break, or another character that headers cannot carry";
      throw refusal("effect_failed", `${shown} ${problem}`, "Send that value in the body or the URL.");
    }
    if (framingHeaders.includes(name.toLowerCase()))
      throw refusal("effect_failed", `${shown} cannot be set`, "Leave it out.");
    return [name.toLowerCase(), value];
  });
  return Object.fromEntries(entries);
}

/** Keys hold agents' names, which may be in any script, and servers take 255 characters at most. */
export function idempotencyHeader(key: string): string {
  return /^[\x21-\x7e]{1,255}$/.test(key) ? key : createHash("sha256").update(key).digest("hex");
}

/** `shown` is the address as the flow has it, with no secret in it. */
export function httpUrl(text: string, shown = text): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  const fix = "Give a whole address that starts with `https://` or `http://`.";
  throw refusal("effect_failed", `${JSON.stringify(shown)} is not an HTTP address`, fix);
}
