/** Finds what a model meant, wherever that is plain. Anything in doubt is left for the model to repair. */
import { isList, isRecord, type Json, type JsonSchema, jsonEqual } from "@ain/spec/model";
import { tryParse } from "./coerce.js";
import { partsOf } from "./schema.js";

export const CLOSING_TAG = "</think>";

/** The text after the reasoning that some servers leave in a reply, or undefined if that never ends. */
export function afterThinking(text: string): string | undefined {
  const end = text.indexOf(CLOSING_TAG);
  const rest = (): string => text.slice(end + CLOSING_TAG.length).trimStart();
  if (/^\s*<think>/.test(text)) return end < 0 ? undefined : rest();
  if (end < 0) return text;
  // Some chat templates open the tag in the prompt. Their models close it on a line of its own.
  const before = text.slice(0, end);
  const isOwnLine = /(^|\n)$/.test(before) && /^(\r?\n|$)/.test(text.slice(end + CLOSING_TAG.length));
  return isOwnLine && !before.includes("<think>") && !before.includes("```") ? rest() : text;
}

/** Where the brackets that open at `start` close again. */
function endOfBrackets(text: string, start: number): number | undefined {
  for (let at = start, depth = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
  }
  return undefined;
}

/** In the middle of a sentence, `[1]` is more likely a footnote than an answer. */
function standsApart(before: string, after: string): boolean {
  return /(^|[\n:`>]|```json)[ \t*]*$/i.test(before) && /^[ \t*.]*($|[\r\n`<])/.test(after);
}

/** The records and lists that stand in prose, as text. Undefined if one is never closed. */
function bracketedIn(text: string): string[] | undefined {
  const opening = /\{|\[(?=\s*(?:["[\]{\d-]|true|false|null))/g;
  const found: string[] = [];
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const start = match.index;
    const end = endOfBrackets(text, start);
    if (end === undefined) return undefined;
    const span = text.slice(start, end);
    const counts =
      match[0] === "{"
        ? /^\{\s*\}$|:/.test(span)
        : /["{]/.test(span) ||
          standsApart(text.slice(Math.max(0, start - 16), start), text.slice(end, end + 16));
    if (counts) found.push(span);
    opening.lastIndex = end;
  }
  return found;
}

function soleFence(text: string): string | undefined {
  const [, inside, ...rest] = text.split(/^```|```$/m);
  return rest.length === 1 ? inside?.replace(/^(json\b|[a-z]+(?=\r?\n[^\r\n]))/i, "").trim() : undefined;
}

function isSameJson(first: string, second: string): boolean {
  const value = tryParse(first);
  return value !== undefined && jsonEqual(value, tryParse(second));
}

function isChoice(word: string, schema: JsonSchema): boolean {
  return partsOf(schema).some((part) => part.const === word);
}

/** The JSON in a reply, without the reasoning, fence or prose around it. It is the whole text if there is no one answer. */
export function jsonIn(reply: string, schema: JsonSchema): string {
  if (tryParse(reply) !== undefined) return reply;
  const text = (afterThinking(reply) ?? "")
    .replace(/^\s*<(thinking|thought|reasoning)>.*?<\/\1>/s, "")
    .trim();
  if (tryParse(text) !== undefined) return text;
  const fenced = soleFence(text);
  if (isChoice(fenced ?? text, schema)) return JSON.stringify(fenced ?? text);
  const bracketed = bracketedIn(text);
  if (!bracketed) return text;
  const fencedValue = tryParse(fenced ?? "");
  const isScalar = fencedValue !== undefined && !isList(fencedValue) && !isRecord(fencedValue);
  const [first, ...others] = isScalar ? [fenced as string, ...bracketed] : bracketed;
  return first !== undefined && others.every((other) => isSameJson(first, other)) ? first : text;
}

/** Servers give the arguments of a call that has none as nothing at all. */
export function isEmptyArguments(given: Json): boolean {
  return given === null || (typeof given === "string" && /^\s*(null\s*)?$/.test(given));
}
