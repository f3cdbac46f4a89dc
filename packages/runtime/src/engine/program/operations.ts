/** An effect's descriptor, joined with what the flow declares of it. */
import type { ResolvedEffect } from "@ain/check/resolve";
import { descriptors } from "@ain/effects/descriptors";
import {
  asString,
  type FlowSpec,
  type Json,
  type JsonSchema,
  type McpServer,
  seal,
  type Type,
  toNanos,
  type Validator,
  type Via,
} from "@ain/spec/model";
import { agentError } from "../failure.js";
import { declarationNames } from "./names.js";
import { compileOutsideRequest } from "./outside-request.js";
import type { Types } from "./types.js";

export interface Operation {
  readonly name: string;
  readonly via: Via;
  readonly description?: string;
  readonly input?: Type;
  readonly costNanos: number;
  readonly idempotent?: boolean;
  readonly checkResult?: Validator;
  readonly resultSchema?: JsonSchema;
  readonly server?: McpServer;
  /** The sealed request for an input, which it checks first. `tool` is for an MCP server. */
  request(input: Json, tool?: string): Json;
  isRepeatable(request: Json): boolean;
}

function requestBuilder(
  { via, declared }: ResolvedEffect,
  spec: FlowSpec,
  types: Types,
): Pick<Operation, "request" | "server"> {
  const descriptor = descriptors[via];
  if (!declared || !descriptor.fromArguments) return descriptor;
  const expect = via === "mcp" ? undefined : types.bodyFormat(declared.out);
  const build = compileOutsideRequest(descriptor, declared.args ?? {}, declarationNames(spec), expect);
  if (via !== "mcp") return { request: (input) => ({ ...build(input), input }) };
  const server = build(null);
  return { server, request: (input, tool) => ({ server, tool: asString(tool, "the tool's name"), input }) };
}

export function operationOf(effect: ResolvedEffect, spec: FlowSpec, types: Types): Operation {
  const { name, via, declared } = effect;
  const { tool: offer, isRepeatable } = descriptors[via];
  const { request: build, server } = requestBuilder(effect, spec, types);
  const checkInput = types.check(declared?.in);
  const idempotent = declared?.idempotent ?? false;
  return {
    name,
    via,
    description: (declared ?? offer)?.description,
    input: declared ? declared.in : offer?.input,
    costNanos: toNanos(declared?.cost ?? 0),
    idempotent,
    server,
    checkResult: types.check(declared?.out),
    resultSchema: declared?.out === undefined ? undefined : types.schema(declared.out),
    request(input, tool) {
      const problem = checkInput?.(input, "the input");
      if (problem)
        throw agentError("invalid_message", `\`${name}\` got a value of the wrong type: ${problem}`);
      return seal(build(input, tool), "the request");
    },
    isRepeatable: (request) => idempotent || isRepeatable(request),
  };
}
