import { asString, isRecord, type JsonObject } from "@ain/spec/model";
import { mockResult } from "../mock/result.js";
import { onlyArguments, textFields } from "./arguments.js";
import type { EffectDescriptor } from "./descriptor.js";

function fromArguments(args: JsonObject): JsonObject {
  const { url, method = "GET", headers } = args;
  return {
    ...args,
    url: asString(url, "url"),
    method: asString(method, "method").toUpperCase(),
    ...(headers !== undefined && { headers: textFields(headers, "headers") }),
  };
}

export const http: EffectDescriptor = {
  request: (input) => ({
    ...fromArguments(onlyArguments(input, "http", ["method", "url", "headers", "body", "timeout"])),
    host_from_data: true,
  }),
  fromArguments,
  tool: { description: "Makes an HTTP request.", input: { fields: [{ name: "url", type: "string" }] } },
  isRepeatable: (request) => isRecord(request) && (request.method === "GET" || request.method === "HEAD"),
  permissions: (args) => [{ to: "network", target: args.origin("url") }],
  mock: (call) =>
    mockResult(call, (body) => ({ status: 200, headers: { "content-type": "text/plain" }, body })),
};
