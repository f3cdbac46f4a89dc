/** A request as one model can take it, before any protocol spells it out. */
import {
  type ChatMessage,
  hashText,
  inputTokenBound,
  isRecord,
  type JsonObject,
  type ModelRequest,
} from "@ain/spec/model";
import { hasPlainArguments, sentArguments } from "./argument-names.js";
import type { Attachment } from "./files.js";
import type { ToolNames } from "./tool-names.js";
import { type Effort, nearestEffort, type Traits } from "./traits.js";
import { type Part, partsOf } from "./turn-parts.js";
import { type Typing, typingOf } from "./typing.js";

export type Turn =
  | { readonly role: "user" | "system"; readonly text: string; readonly files: readonly Attachment[] }
  | { readonly role: "assistant"; readonly parts: readonly Part<JsonObject>[] }
  | Extract<ChatMessage, { role: "tool" }>;

/** What stays the same however often a request is reworded. */
export interface Question {
  readonly request: ModelRequest;
  readonly names: ToolNames;
  readonly files: ReadonlyMap<string, Attachment>;
  readonly outputTokens: number;
  /** What a later request is likely to repeat, so that it pays to have it cached. */
  readonly repeated: "all" | "system" | "nothing";
}

export interface Prompt extends Typing, Pick<Question, "repeated"> {
  readonly traits: Traits;
  /** Tags what the provider adds to a reply, so that no other is ever sent it. */
  readonly author: string;
  readonly system: string;
  readonly turns: readonly Turn[];
  readonly outputTokens: number;
  readonly temperature: number | undefined;
  readonly effort: Effort | undefined;
}

const noFiles: readonly Attachment[] = [];

/** Mistral takes exactly nine letters and digits. */
const shortId = (id: string): string => (hashText(id) >>> 0).toString(36).padStart(9, "0");

function turnOf(
  message: ChatMessage,
  { names, files }: Question,
  traits: Traits,
  author: string,
): Turn | undefined {
  const sent = ({ id, name }: { id: string; name: string }) => ({
    id: traits.shortCallIds ? shortId(id) : id,
    name: names.sent(name),
  });
  if (message.role === "tool") return { ...message, ...sent(message) };
  if (message.role === "assistant") {
    const parts = partsOf(message, traits.returnsReasoning === "never" ? undefined : author).map((part) => {
      if (part.type !== "call") return part;
      // Providers refuse their own malformed arguments when those come back in the history.
      const input = isRecord(part.input) ? part.input : {};
      return { ...part, ...sent(part), input: hasPlainArguments(traits) ? sentArguments(input) : input };
    });
    return parts.length > 0 ? { role: "assistant", parts } : undefined;
  }
  const attached =
    (message.role === "user" && message.files?.flatMap((source) => files.get(source) ?? [])) || noFiles;
  if (message.content.trim()) return { role: message.role, text: message.content, files: attached };
  // Leaving a blank turn out could end the conversation on the model's own.
  return message.role === "user"
    ? { role: "user", text: attached.length > 0 ? "" : "(empty)", files: attached }
    : undefined;
}

function inWords(turn: Turn): Turn {
  if (turn.role === "tool")
    return {
      role: "user",
      text: `[${turn.name} ${turn.is_error ? "failed" : "gave"}] ${turn.content}`,
      files: noFiles,
    };
  if (turn.role !== "assistant") return turn;
  const parts = turn.parts.map((part) =>
    part.type === "call"
      ? ({ type: "text", text: `[Called ${part.name}: ${JSON.stringify(part.input)}]` } as const)
      : part,
  );
  return { role: "assistant", parts };
}

const noReply: Turn = { role: "assistant", parts: [{ type: "text", text: "(no reply)" }] };

/** A transcript or a shared memory brings another agent's tool calls, and may end in their results. */
function acceptedTurns(turns: Turn[], hasTools: boolean, { strictTurns, protocol }: Traits): Turn[] {
  const worded = !hasTools && (strictTurns || protocol === "messages") ? turns.map(inWords) : turns;
  if (!strictTurns) return worded;
  return worded.flatMap((turn, place) => {
    const before = worded[place - 1]?.role;
    return turn.role === "user" && (before === "tool" || before === "user") ? [noReply, turn] : turn;
  });
}

const usualBytesPerToken = 4;

function outputLimit({ request, outputTokens }: Question, { mostOutput, window }: Traits): number {
  if (window === undefined) return Math.min(outputTokens, mostOutput);
  const room = Math.max(window - inputTokenBound(request) / usualBytesPerToken, window / 8);
  return Math.min(outputTokens, mostOutput, Math.floor(room));
}

export function promptFor(question: Question, traits: Traits, author: string): Prompt {
  const { request } = question;
  const typing = typingOf(request, question.names, traits);
  const given = request.messages.flatMap((message) => turnOf(message, question, traits, author) ?? []);
  const turns = acceptedTurns(given, typing.tools.length > 0, traits);
  // Many chat templates take one system message, at the very start.
  const opening = turns.findIndex(({ role }) => role !== "system");
  const leading = turns.splice(0, Math.max(opening, 0)).map((turn) => "text" in turn && turn.text);
  const effort = nearestEffort(request.reasoning, traits.efforts);
  const takesTemperature = {
    always: true,
    "unless told to think": effort === undefined || effort === "none",
    "at effort none": effort === "none",
    never: false,
  }[traits.temperature];
  return {
    ...typing,
    traits,
    author,
    system: [request.system?.trim() && request.system, ...leading, typing.instruction]
      .filter(Boolean)
      .join("\n\n"),
    turns,
    outputTokens: outputLimit(question, traits),
    temperature: takesTemperature ? request.temperature : undefined,
    effort,
    repeated: traits.cacheMark === "none" ? "nothing" : question.repeated,
  };
}
