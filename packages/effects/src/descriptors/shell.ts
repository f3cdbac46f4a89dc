import { asList, asString, asText, type Json, type JsonObject } from "@ain/spec/model";
import { mockResult } from "../mock/result.js";
import { onlyArguments } from "./arguments.js";
import type { EffectDescriptor } from "./descriptor.js";

/** These only print their arguments. */
export function isHarmless(command: Json | undefined): boolean {
  return command === "echo" || command === "printf";
}

function fromArguments(fields: JsonObject): JsonObject {
  const { cmd, args } = fields;
  return {
    ...fields,
    cmd: asString(cmd, "cmd"),
    ...(args !== undefined && { args: asList(args, "args").map(asText) }),
  };
}

export const shell: EffectDescriptor = {
  request: (input) => fromArguments(onlyArguments(input, "shell", ["cmd", "args", "cwd", "timeout"])),
  fromArguments,
  readsOptions: ({ cmd }) => !isHarmless(cmd),
  tool: {
    description: "Runs a command.",
    input: {
      fields: [
        { name: "cmd", type: "string" },
        { name: "args", type: { list: "string" }, optional: true },
      ],
    },
  },
  isRepeatable: () => false,
  permissions: (args) =>
    args.choices("cmd").map((target) => ({ to: "command", target, harmless: isHarmless(target) })),
  mock: (call) => mockResult(call, (text) => ({ status: 0, stdout: `${text}\n`, stderr: "" })),
};
