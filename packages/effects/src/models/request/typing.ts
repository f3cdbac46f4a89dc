/** How a model is given its tools, and how it is held to its answer's type beside them. */
import type { JsonSchema, ModelRequest, ToolChoice, ToolSpec } from "@ain/spec/model";
import { type AnswerSchema, answerSchema } from "../schemas/answer-schema.js";
import { wrappedSchema } from "../schemas/strict-schema.js";
import { toolSchema } from "../schemas/tool-schema.js";
import { hasPlainArguments, withPlainArguments } from "./argument-names.js";
import type { ToolNames } from "./tool-names.js";
import type { Traits } from "./traits.js";
import { isReadyToAnswer } from "./turn-parts.js";

export interface Typing {
  readonly tools: readonly ToolSpec[];
  readonly toolChoice?: Exclude<ToolChoice, "auto">;
  /** `json` asks for a record of any shape. */
  readonly format?: AnswerSchema | "json";
  /** The tool whose arguments are the answer. */
  readonly answerTool?: string;
  /** Words for the system prompt that ask for the type. */
  readonly instruction?: string;
}

function inputSchema(schema: JsonSchema, traits: Traits): JsonSchema {
  const adapted = toolSchema(schema, traits.toolSchemas);
  return hasPlainArguments(traits) ? withPlainArguments(adapted) : adapted;
}

function toolsOf(
  { tools: own = [], tool_choice: choice = "auto" }: ModelRequest,
  names: ToolNames,
  traits: Traits,
): Typing {
  const tools = own.map(({ name, description, input }) => ({
    name: names.sent(name),
    description,
    input: inputSchema(input, traits),
  }));
  if (tools.length === 0 || choice === "auto" || (choice !== "none" && !traits.forcesTools)) return { tools };
  if (typeof choice === "string") return { tools, toolChoice: choice };
  const tool = names.sent(choice.tool);
  return traits.namesTools
    ? { tools, toolChoice: { tool } }
    : { tools: tools.filter(({ name }) => name === tool), toolChoice: "required" };
}

const askFor = (schema: JsonSchema): string =>
  `Give your final answer as one JSON value, with no other text, that fits this JSON Schema:\n${JSON.stringify(schema)}`;

function byFormat(schema: JsonSchema, traits: Traits): Pick<Typing, "format" | "instruction"> {
  if (traits.format === "json") return { format: "json", instruction: askFor(wrappedSchema(schema)) };
  const refused = traits.refusedSchemas.length > 0 && traits.refusedSchemas.includes(JSON.stringify(schema));
  const format =
    traits.format === "schema" && !refused ? answerSchema(schema, traits.schemaRules) : undefined;
  if (!format) return { instruction: askFor(schema) };
  return traits.firstParty && format.strict
    ? { format }
    : { format, instruction: askFor(wrappedSchema(schema)) };
}

function byTool(
  schema: JsonSchema,
  offered: Typing,
  names: ToolNames,
  traits: Traits,
  thinks: boolean,
): Typing {
  const answerTool = names.unused("final_answer");
  const instruction = `Use any other tools as you need them. Then give your final answer by calling \`${answerTool}\`.`;
  // A turn that must call one of the flow's tools may not answer instead.
  if (offered.toolChoice) return { ...offered, instruction };
  const input = inputSchema(wrappedSchema(schema), traits);
  return {
    tools: [
      ...offered.tools,
      { name: answerTool, description: "Gives the final answer, and ends the task.", input },
    ],
    // A model that thinks by a budget cannot also be made to call a tool.
    toolChoice:
      traits.forcesTools && !(thinks && traits.thinksByBudget && traits.protocol === "messages")
        ? "required"
        : undefined,
    answerTool,
    instruction,
  };
}

export function typingOf(request: ModelRequest, names: ToolNames, traits: Traits): Typing {
  const { schema } = request;
  // A small model that must call something may never stop calling, so one that is ready may only answer.
  const offered = toolsOf(
    isReadyToAnswer(request.messages) ? { ...request, tool_choice: "none" } : request,
    names,
    traits,
  );
  if (!schema) return offered;
  const thinks = (request.reasoning ?? "none") !== "none";
  if (traits.firstParty) return { ...offered, ...byFormat(schema, traits) };
  if (offered.tools.length > 0 && offered.toolChoice !== "none")
    return byTool(schema, offered, names, traits, thinks);
  if (traits.format === "tool") return byTool(schema, { tools: [] }, names, traits, thinks);
  // Anthropic's protocol wants the tools that the history names. Other servers refuse them beside a format.
  return { ...(traits.protocol === "messages" ? offered : { tools: [] }), ...byFormat(schema, traits) };
}
