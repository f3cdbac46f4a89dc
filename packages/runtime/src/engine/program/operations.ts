/** The effects that a program can perform: the built-in ones, and those that it declares. */
import {
  asNumber,
  asString,
  asText,
  type EffectSpec,
  type FlowSpec,
  fieldOf,
  isRecord,
  type Json,
  type JsonObject,
  type JsonSchema,
  type McpServer,
  seal,
  type Type,
  toNanos,
  type Validator,
  type Via,
  wrongOperand,
} from "@ain/spec/model";
import { agentError } from "../state/failure.js";
import { declarationNames } from "./names.js";
import { compileOutsideRequest, normalise } from "./outside-request.js";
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

function isRead(request: Json): boolean {
  return isRecord(request) && (request.method === "GET" || request.method === "HEAD");
}

function fields(input: Json, user: string): JsonObject {
  if (!isRecord(input)) throw wrongOperand(user, "a record of arguments", input);
  return input;
}

/** A bare value stands for the one argument that matters. */
function argument(input: Json, name: string): Json {
  return isRecord(input) ? (fieldOf(input, name) ?? input) : input;
}

function builtin(via: Via, request: (input: Json) => Json, more?: Partial<Operation>): Operation {
  return {
    name: via,
    via,
    costNanos: 0,
    request: (input) => seal(request(input), "the request"),
    isRepeatable: () => true,
    ...more,
  };
}

/** Only the arguments that a flow could give, so that data cannot pass itself off as `secrets`. */
function pick(input: Json, via: string, names: readonly string[]): JsonObject {
  return normalise(
    via,
    Object.fromEntries(Object.entries(fields(input, via)).filter(([key]) => names.includes(key))),
  );
}

const textField = (name: string): Type => ({ fields: [{ name, type: "string" }] });

export const builtinOperations: readonly Operation[] = [
  builtin("llm", (request) => request),
  builtin("search", (input) => ({ query: asText(argument(input, "query")) }), {
    description: "Searches the web.",
    input: textField("query"),
  }),
  builtin("human", (input) => ({ prompt: asText(argument(input, "prompt")), schema: {} }), {
    description: "Asks a person.",
    input: textField("prompt"),
  }),
  builtin("timer", (input) => ({ for: Math.max(0, asNumber(argument(input, "for"), "for")) })),
  builtin(
    "http",
    (input) => ({
      ...pick(input, "http", ["method", "url", "headers", "body", "timeout"]),
      host_from_data: true,
    }),
    { description: "Makes an HTTP request.", input: textField("url"), isRepeatable: isRead },
  ),
  builtin("shell", (input) => pick(input, "shell", ["cmd", "args", "cwd", "timeout"]), {
    description: "Runs a command.",
    input: {
      fields: [
        { name: "cmd", type: "string" },
        { name: "args", type: { list: "string" }, optional: true },
      ],
    },
    isRepeatable: () => false,
  }),
];

function requestBuilder(
  { via, args = {}, out }: EffectSpec,
  spec: FlowSpec,
  types: Types,
): Pick<Operation, "request" | "server"> {
  if (via === undefined || via === "module") return { request: (input) => input };
  if (via !== "mcp") {
    const build = compileOutsideRequest(via, args, declarationNames(spec), types.bodyFormat(out));
    return { request: (input) => ({ ...build(input), input }) };
  }
  const server = compileOutsideRequest(via, args, declarationNames(spec), undefined)(null);
  return { server, request: (input, tool) => ({ server, tool: asString(tool, "the tool's name"), input }) };
}

export function declaredOperation(declared: EffectSpec, spec: FlowSpec, types: Types): Operation {
  const { name, via = "host", idempotent = false } = declared;
  const { request: build, server } = requestBuilder(declared, spec, types);
  const checkInput = types.check(declared.in);
  return {
    name,
    via: via as Via,
    description: declared.description,
    input: declared.in,
    costNanos: toNanos(declared.cost ?? 0),
    idempotent,
    server,
    checkResult: types.check(declared.out),
    resultSchema: declared.out === undefined ? undefined : types.schema(declared.out),
    request(input, tool) {
      const problem = checkInput?.(input, "the input");
      if (problem)
        throw agentError("invalid_message", `\`${name}\` got a value of the wrong type: ${problem}`);
      return seal(build(input, tool), "the request");
    },
    isRepeatable: (request) => idempotent || (via === "http" && isRead(request)),
  };
}

/** `order` is an effect, and `files.read_file` one tool of the effect `files`. */
export function toolNamed(name: string): { effect: string; tool: string | undefined } {
  const dot = name.indexOf(".");
  return dot < 0
    ? { effect: name, tool: undefined }
    : { effect: name.slice(0, dot), tool: name.slice(dot + 1) };
}
