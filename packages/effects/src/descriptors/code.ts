/** Effects that are the user's own functions, and take their input as it is. */
import { mockResult } from "../mock/result.js";
import type { EffectDescriptor } from "./descriptor.js";

export const host: EffectDescriptor = {
  request: (input) => input,
  isRepeatable: () => false,
  permissions: () => [{ to: "handler" }],
  mock: mockResult,
};

export const moduleExport: EffectDescriptor = {
  ...host,
  permissions: (args) => args.choices("path").map((target) => ({ to: "module", target })),
};
