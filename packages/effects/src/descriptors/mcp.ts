import { asList, asText } from "@ain/spec/model";
import { mockResult } from "../mock/result.js";
import { textFields } from "./arguments.js";
import type { EffectDescriptor } from "./descriptor.js";

/** Its arguments describe the server. A request is for one of that server's tools. */
export const mcp: EffectDescriptor = {
  request: (input) => input,
  fromArguments: (server) => ({
    ...server,
    ...(server.headers !== undefined && { headers: textFields(server.headers, "headers") }),
    ...(server.env !== undefined && { env: textFields(server.env, "env") }),
    ...(server.args !== undefined && { args: asList(server.args, "args").map(asText) }),
  }),
  isRepeatable: () => false,
  // The flow gives a server its variables, so no command is harmless here: even `echo` could be made to run code.
  permissions: (args) =>
    args.has("url")
      ? [{ to: "network", target: args.origin("url") }]
      : args.choices("command").map((target) => ({ to: "command", target })),
  mock: mockResult,
};
