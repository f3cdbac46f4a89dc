/** An effect's descriptor, joined with what the flow declares of it. */

import type { ResolvedEffect } from "@ain/check/resolve";
import { descriptors } from "@ain/effects/descriptors";
import {
  APPROVAL,
  asString,
  type FlowSpec,
  isRecord,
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
import { type ApprovalRule, compileApproval } from "./approval.js";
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
  /** The input that a request was made from, as far as it holds it. */
  inputOf(request: Json): Json;
  isRepeatable(request: Json): boolean;
  /** As its declaration states it. */
  readonly approval?: ApprovalRule<Json>;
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
  const holdsInput = declared !== undefined && descriptors[via].fromArguments !== undefined;
  const inputOf = (request: Json): Json =>
    holdsInput && isRecord(request) ? (request.input ?? null) : request;
  const rule = declared?.approve && compileApproval(declared.approve, declarationNames(spec));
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
    inputOf,
    approval: rule && ((request) => rule(inputOf(request))),
  };
}

export const approvalOperation: Operation = {
  name: APPROVAL,
  via: "human",
  costNanos: 0,
  request: (question) => question,
  inputOf: (question) => question,
  isRepeatable: () => true,
  checkResult(answer, root) {
    if (!isRecord(answer) || typeof answer.approved !== "boolean")
      return `${root} must be a record in which \`approved\` is true or false`;
    return typeof (answer.reason ?? "") === "string" ? undefined : `${root}.reason must be a string`;
  },
};
