/** A handler that has a schema, such as an AI SDK tool. Loaded only for a run that is given one. */
import { inputConflict, outputConflict, readSchema, type ToolSchema } from "@ain/effects/tools";
import { ainError, type Json } from "@ain/spec/model";
import { RefusedArguments } from "../driver/handlers.js";
import type { EffectHandler, Tool } from "../driver/user-code.js";
import type { Program } from "../engine/state/program.js";

export interface ReadyTool {
  readonly handler: EffectHandler;
  /** What a model is shown where the flow declares no input. */
  readonly offer: Json;
}

type GivenTool = Tool & { readonly needsApproval?: unknown };

const isStream = (value: unknown): value is AsyncIterable<unknown> => Symbol.asyncIterator in Object(value);

function handlerOf(tool: GivenTool, schema: ToolSchema): EffectHandler {
  return async (args, given) => {
    const parsed = await schema.parse(args);
    if ("problem" in parsed) throw new RefusedArguments(parsed.problem);
    const context = Object.assign(given, { toolCallId: given.key, abortSignal: given.signal, messages: [] });
    let result: unknown = await (typeof tool === "function"
      ? (tool as EffectHandler)(parsed.value, context)
      : tool.execute?.(parsed.value, context));
    if (!isStream(result)) return result;
    const stream = result;
    result = undefined;
    for await (result of stream);
    return result;
  };
}

function refuseUnapproved(name: string, { needsApproval }: GivenTool, program: Program): void {
  if (!needsApproval || program.operation(name).approval) return;
  const callers = [...program.nodes.values()].filter(({ tool, resolved: { callee, row } }) =>
    callee.is === "kind"
      ? (row?.includes(name) ?? true)
      : (callee.is === "effect" ? callee.effect : tool?.effect)?.name === name,
  );
  if (callers.every(({ tool }) => tool?.approve)) return;
  throw ainError(
    "invalid_argument",
    `the tool \`${name}\` has \`needsApproval\`, and the flow asks for no approval`,
    {
      fix: `Add \`approve\` to the declaration of \`${name}\`: the flow decides which calls wait for a person.`,
    },
  );
}

async function refuseConflict(
  name: string,
  tool: Tool,
  { json }: ToolSchema,
  program: Program,
): Promise<void> {
  const { in: input, out } = program.resolved.effects.get(name)?.declared ?? {};
  const result = (await readSchema(tool.outputSchema))?.json;
  const conflict =
    (input && json && inputConflict(program.types.schema(input), json)) ||
    (out && result && outputConflict(program.types.schema(out), result));
  if (conflict) {
    throw ainError("invalid_argument", `the flow and the tool disagree about \`${name}\`: ${conflict}`, {
      fix: `Make them agree, or declare \`effect ${name}\` with no types, so that only the tool states them.`,
    });
  }
  const isOffered = [...program.nodes.values()].some((node) => node.tool?.effect?.name === name);
  if (isOffered && !input && !json) {
    throw ainError("invalid_argument", `the schema of \`${name}\` gives no JSON Schema to show a model`, {
      fix: `Use a schema that has one, such as Zod 4's or the AI SDK's \`zodSchema(...)\`, or declare \`effect ${name} in TYPE\`.`,
    });
  }
}

/** Throws if the tool cannot serve as this effect of the flow. */
export async function readyTool(name: string, tool: GivenTool, program: Program): Promise<ReadyTool> {
  const schema = await readSchema(tool.inputSchema);
  if (!schema || typeof (typeof tool === "function" ? tool : tool.execute) !== "function") {
    const lacks = schema ? "`execute`" : "`inputSchema` that is a schema";
    throw ainError("missing_handler", `the handler of \`${name}\` has no ${lacks}`, {
      fix: "Give a function, or `{ inputSchema, execute }` with a Standard Schema or the AI SDK's `jsonSchema(...)`.",
    });
  }
  refuseUnapproved(name, tool, program);
  await refuseConflict(name, tool, schema, program);
  const description = typeof tool.description === "string" ? tool.description : schema.json?.description;
  return {
    handler: handlerOf(tool, schema),
    offer: schema.json ? { input: schema.json, ...(description !== undefined && { description }) } : null,
  };
}
