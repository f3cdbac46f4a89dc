/** The effects that an `llm` offers its model. */
import {
  compileRecord,
  isRecord,
  type Json,
  type JsonObject,
  nearest,
  preview,
  type ToolChoice,
  type ToolSpec,
  wrongOperand,
} from "@ain/spec/model";
import type { Operation } from "../../program/operations.js";
import type { Activation } from "../../state/activation.js";
import { agentError, effectError } from "../../state/failure.js";
import type { Run } from "../../state/run.js";
import type { Blueprint } from "../blueprint.js";
import { readArguments } from "./reading.js";
import { partsOf, withoutFields, withoutOwnFields } from "./schema.js";

/** One tool as it stands for one message. It is JSON, so that a checkpoint can hold it. */
export interface Tool {
  readonly offer: ToolSpec;
  readonly effect: string;
  readonly mcpTool: string | undefined;
  /** Arguments that the model neither sees nor sets. */
  readonly bound: JsonObject;
  /** The effect takes something other than a record, which the model gives as `input`. */
  readonly wrapped: boolean;
}

interface Listing {
  readonly operation: Operation;
  readonly tool: string | undefined;
  readonly bind: (self: Activation) => JsonObject;
}

export function toolListings(blueprint: Blueprint): Listing[] {
  return blueprint.node.resolved.tools.map(({ name, callee, effect, bound }) => ({
    operation: blueprint.operation(effect?.name ?? name),
    tool: callee.is === "effect" ? callee.tool : undefined,
    bind: compileRecord(bound, blueprint.names),
  }));
}

export function factsFor(listings: readonly Listing[]): string[] {
  return listings
    .filter(({ operation }) => operation.via === "mcp")
    .map(({ operation }) => `tools:${operation.name}`);
}

function effectTool(run: Run, { name, description, input }: Operation, bound: JsonObject): Tool {
  const { types } = run.program;
  const type = types.resolve(input ?? "any");
  const wrapped = type !== "any" && !(typeof type === "object" && "fields" in type);
  const schema =
    type === "any"
      ? { type: "object" }
      : types.schema(wrapped ? { fields: [{ name: "input", type }] } : type);
  const offer = {
    name,
    ...(description !== undefined && { description }),
    input: withoutOwnFields(schema, bound),
  };
  return { offer, effect: name, mcpTool: undefined, bound, wrapped };
}

function serverTools(run: Run, { operation, tool }: Listing, bound: JsonObject): Tool[] {
  const factName = `tools:${operation.name}`;
  const fact = run.facts?.get(factName);
  if (fact?.error) {
    // Forgotten, so that a restart asks the server again.
    run.facts?.delete(factName);
    throw effectError(fact.error);
  }
  const all = (fact?.value ?? []) as unknown as readonly ToolSpec[];
  const chosen = all.filter(({ name }) => tool === undefined || name === tool);
  if (tool !== undefined && chosen.length === 0) {
    const names = all.map(({ name }) => name);
    const fix = `Use ${nearest(tool, names) ?? `one of: ${names.join(", ")}`}.`;
    throw agentError("effect_failed", `the server \`${operation.name}\` has no tool \`${tool}\``, fix);
  }
  const without = run.defaults.lenient ? withoutFields : withoutOwnFields;
  return chosen.map((spec) => ({
    offer: { ...spec, name: `${operation.name}.${spec.name}`, input: without(spec.input, bound) },
    effect: operation.name,
    mcpTool: spec.name,
    bound,
    wrapped: false,
  }));
}

export function toolsFor(run: Run, self: Activation, listings: readonly Listing[]): Tool[] {
  return listings.flatMap((listing) =>
    listing.operation.via === "mcp"
      ? serverTools(run, listing, listing.bind(self))
      : effectTool(run, listing.operation, listing.bind(self)),
  );
}

export function toolChoiceOf(given: Json | undefined, tools: readonly Tool[]): ToolChoice | undefined {
  if (given === undefined) return undefined;
  // A mocked MCP server offers no tools.
  if (given === "auto" || given === "none" || given === "required")
    return tools.length > 0 ? given : undefined;
  if (!isRecord(given) || typeof given.tool !== "string") {
    throw wrongOperand("tool_choice", '"auto", "required", "none" or `{ tool: NAME }`', given);
  }
  if (tools.length === 0) return undefined;
  const names = tools.map(({ offer }) => offer.name);
  if (names.includes(given.tool)) return { tool: given.tool };
  throw agentError(
    "agent_failed",
    `\`tool_choice\` names ${preview(given.tool)}, which is not among the tools`,
    `Use ${nearest(given.tool, names) ?? `one of: ${names.join(", ")}`}.`,
  );
}

/** Fields that were not offered are dropped, so a model cannot slip one into a request. */
function offeredFields({ offer }: Tool, given: JsonObject): JsonObject {
  const { properties, additionalProperties } = offer.input;
  if (!isRecord(properties) || additionalProperties) return given;
  return Object.fromEntries(Object.entries(given).filter(([name]) => Object.hasOwn(properties, name)));
}

/**
 * A server judges its own arguments, and gets them all. Beside bound ones, though, a name that the tool does
 * not declare could be another spelling of one of those, so the model is told to leave it out.
 */
function serverFields({ offer, bound }: Tool, given: JsonObject): JsonObject {
  const boundNames = Object.keys(bound);
  if (boundNames.length === 0) return given;
  const parts = partsOf(offer.input);
  const declared = parts.flatMap(({ properties }) => (isRecord(properties) ? Object.keys(properties) : []));
  const isOpen =
    parts.every(({ properties }) => !properties) ||
    parts.some((part) => part.additionalProperties || part.patternProperties);
  const isRespelt = (name: string): boolean =>
    boundNames.some((each) => each.toLowerCase() === name.toLowerCase());
  const stray = Object.keys(given).find(
    (name) => !Object.hasOwn(bound, name) && !declared.includes(name) && (!isOpen || isRespelt(name)),
  );
  if (stray !== undefined) throw agentError("invalid_message", `the tool has no argument ${preview(stray)}`);
  return given;
}

/** The effect's input, in which bound arguments win. */
export function inputOf(tool: Tool, raw: Json, lenient: boolean): Json {
  const given = readArguments(raw, tool.offer.input, lenient);
  if (tool.wrapped) return given.input ?? null;
  const fields = lenient && tool.mcpTool !== undefined ? serverFields : offeredFields;
  return { ...fields(tool, given), ...tool.bound };
}
