/** The effects that an `llm` offers its model. */
import {
  compileRecord,
  isRecord,
  type Json,
  type JsonObject,
  type JsonSchema,
  nearest,
  type ToolSpec,
} from "@ain/spec/model";
import type { Operation } from "../../program/operations.js";
import type { Activation } from "../../state/activation.js";
import { agentError, effectError } from "../../state/failure.js";
import type { Run } from "../../state/run.js";
import type { Blueprint } from "../blueprint.js";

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
  return blueprint.node.resolved.tools.map(({ name, bound }) => ({
    ...blueprint.tool(name),
    bind: compileRecord(bound, blueprint.names),
  }));
}

export function factsFor(listings: readonly Listing[]): string[] {
  return listings
    .filter(({ operation }) => operation.via === "mcp")
    .map(({ operation }) => `tools:${operation.name}`);
}

function without(schema: JsonSchema, bound: JsonObject): JsonSchema {
  const { properties, required } = schema as { properties?: JsonObject; required?: string[] };
  const isOpen = (name: string): boolean => !Object.hasOwn(bound, name);
  return {
    ...schema,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).filter(([name]) => isOpen(name))),
    }),
    ...(required && { required: required.filter(isOpen) }),
  };
}

function effectTool(run: Run, { name, description, input }: Operation, bound: JsonObject): Tool {
  const { types } = run.program;
  const type = types.resolve(input ?? "any");
  const wrapped = type !== "any" && !(typeof type === "object" && "fields" in type);
  const schema =
    type === "any"
      ? { type: "object" }
      : types.schema(wrapped ? { fields: [{ name: "input", type }] } : type);
  const offer = { name, ...(description !== undefined && { description }), input: without(schema, bound) };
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

/** The effect's input. Fields that were not offered are dropped, so a model cannot slip one into a request. */
export function inputOf({ offer, bound, wrapped }: Tool, given: Json): Json {
  if (!isRecord(given)) throw agentError("invalid_message", "a tool's input must be a JSON object");
  if (wrapped) return given.input ?? null;
  const { properties, additionalProperties } = offer.input;
  const isOffered = (name: string): boolean =>
    !isRecord(properties) || !!additionalProperties || Object.hasOwn(properties, name);
  return { ...Object.fromEntries(Object.entries(given).filter(([name]) => isOffered(name))), ...bound };
}
