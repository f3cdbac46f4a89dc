/** A request as one model can take it, before any protocol spells it out. */
import {
  type ChatMessage,
  inputTokenBound,
  isRecord,
  type JsonObject,
  type JsonSchema,
  type ModelRequest,
  type ToolChoice,
  type ToolSpec,
} from "@ain/spec/model";
import type { Attachment } from "./files.js";
import { type AnswerSchema, answerSchema } from "./schemas/answer-schema.js";
import { wrappedSchema } from "./schemas/strict-schema.js";
import { toolSchema } from "./schemas/tool-schema.js";
import type { ToolNames } from "./tool-names.js";
import { type Effort, nearestEffort, type Traits } from "./traits.js";
import { type Part, partsOf } from "./turn-parts.js";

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

export interface Prompt extends Pick<Question, "repeated"> {
  readonly traits: Traits;
  /** Tags what the provider adds to a reply, so that no other is ever sent it. */
  readonly author: string;
  readonly system: string;
  readonly turns: readonly Turn[];
  readonly tools: readonly ToolSpec[];
  readonly toolChoice: Exclude<ToolChoice, "auto"> | undefined;
  /** `json` asks for a record of any shape. */
  readonly format: AnswerSchema | "json" | undefined;
  /** The tool whose arguments are the answer. */
  readonly answerTool: string | undefined;
  /** The part of `system` that asks for the answer's type. */
  readonly instruction?: string;
  readonly outputTokens: number;
  readonly temperature: number | undefined;
  readonly effort: Effort | undefined;
}

const noFiles: readonly Attachment[] = [];

function turnOf(
  message: ChatMessage,
  { names, files }: Question,
  author: string | undefined,
): Turn | undefined {
  if (message.role === "tool") return { ...message, name: names.sent(message.name) };
  if (message.role === "assistant") {
    const parts = partsOf(message, author).map((part) =>
      // Providers refuse their own malformed arguments when those come back in the history.
      part.type === "call"
        ? { ...part, name: names.sent(part.name), input: isRecord(part.input) ? part.input : {} }
        : part,
    );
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

type Typing = Pick<Prompt, "tools" | "toolChoice" | "format" | "answerTool" | "instruction">;

const askFor = (schema: JsonSchema): string =>
  `Give your final answer as one JSON value, with no other text, that fits this JSON Schema:\n${JSON.stringify(schema)}`;

function formatFor(schema: JsonSchema, traits: Traits): Pick<Typing, "format" | "instruction"> {
  const refused = traits.refusedSchemas.length > 0 && traits.refusedSchemas.includes(JSON.stringify(schema));
  const format =
    traits.format === "schema" && !refused ? answerSchema(schema, traits.schemaRules) : undefined;
  if (format)
    return {
      format,
      instruction: traits.firstParty && format.strict ? undefined : askFor(wrappedSchema(schema)),
    };
  return traits.format === "json"
    ? { format: "json", instruction: askFor(wrappedSchema(schema)) }
    : { format: undefined, instruction: askFor(schema) };
}

/** Chooses how the model is given its tools, and how it is held to the answer's type beside them. */
function typingOf({ request, names }: Question, traits: Traits): Typing {
  const { schema, tool_choice: choice = "auto" } = request;
  const tools = (request.tools ?? []).map(({ name, description, input }) => ({
    name: names.sent(name),
    description,
    input: toolSchema(input, traits.toolSchemas),
  }));
  const asked = typeof choice === "object" ? { tool: names.sent(choice.tool) } : choice;
  const forced = asked !== "auto" && asked !== "none" && traits.forcesTools;
  const toolChoice =
    tools.length > 0 && (forced || asked === "none") ? (asked as Typing["toolChoice"]) : undefined;
  const plain = { tools, toolChoice, format: undefined, answerTool: undefined };
  if (!schema) return plain;
  if (tools.length === 0 || traits.firstParty) return { ...plain, ...formatFor(schema, traits) };
  if (choice === "none") {
    // Anthropic's protocol wants the tools that the history names. Other servers refuse them beside a format.
    const kept = traits.protocol === "messages" ? plain : { ...plain, tools: [], toolChoice: undefined };
    return { ...kept, ...formatFor(schema, traits) };
  }
  const answerTool = names.unused("final_answer");
  const instruction = `Use the other tools as you need them. Then give your final answer by calling \`${answerTool}\`.`;
  if (forced) return { ...plain, instruction };
  const input = toolSchema(wrappedSchema(schema), traits.toolSchemas);
  return {
    tools: [...tools, { name: answerTool, description: "Gives the final answer, and ends the task.", input }],
    toolChoice: traits.forcesTools ? "required" : undefined,
    format: undefined,
    answerTool,
    instruction,
  };
}

const usualBytesPerToken = 4;

function outputLimit({ request, outputTokens }: Question, { mostOutput, window }: Traits): number {
  if (window === undefined) return Math.min(outputTokens, mostOutput);
  const room = Math.max(window - inputTokenBound(request) / usualBytesPerToken, window / 8);
  return Math.min(outputTokens, mostOutput, Math.floor(room));
}

export function promptFor(question: Question, traits: Traits, author: string): Prompt {
  const { request } = question;
  const typing = typingOf(question, traits);
  const remembered = traits.returnsReasoning === "never" ? undefined : author;
  const turns = request.messages.flatMap((message) => turnOf(message, question, remembered) ?? []);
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
