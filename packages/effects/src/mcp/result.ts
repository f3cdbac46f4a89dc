/** A tool's result as a value. The work is done by now, so nothing that can be read is refused. */
import { canonicalJson, isRecord, type Json, type JsonObject } from "@ain/spec/model";
import { Failure } from "../failure.js";
import { tryParse } from "../response-body.js";

function partText(part: Json): string {
  if (!isRecord(part)) return typeof part === "string" ? part : JSON.stringify(part);
  const { text, uri, mimeType, type } = isRecord(part.resource) ? part.resource : part;
  if (typeof text === "string") return text;
  if (typeof uri === "string") return uri;
  return type === "image" || type === "audio" ? `[${mimeType ?? type}, left out]` : JSON.stringify(part);
}

/** Servers are asked to repeat structured content as text, and the SDKs wrap a plain result in one field. */
function repeats(text: string, structured: Json): boolean {
  const fields = isRecord(structured) ? Object.values(structured) : [];
  const whole = fields.length === 1 ? [structured, ...fields] : [structured];
  const parsed = tryParse(text);
  const same = (value: Json): boolean =>
    value === text || (parsed !== undefined && canonicalJson(value) === canonicalJson(parsed));
  return text === "" || whole.some(same);
}

/** A flow gets the structured content if there is any. A model also gets the text, where that says more. */
export function resultValue(result: JsonObject, name: string, forModel: boolean): Json {
  // `toolResult` is the field of servers from before 2024-11-05.
  const { content, isError, structuredContent: structured = result.toolResult ?? null } = result;
  const text = [content ?? []].flat().map(partText).join("\n");
  const both = (): string =>
    structured === null || (text !== "" && repeats(text, structured))
      ? text
      : `${text}\n${JSON.stringify(structured)}`.trimStart();
  if (isError === true) {
    const message = `the tool \`${name}\` failed: ${both() || "no reason given"}`;
    throw new Failure("effect_failed", message, { delivery: "answered" });
  }
  if (structured === null) return text;
  return forModel && !repeats(text, structured) ? both() : structured;
}
