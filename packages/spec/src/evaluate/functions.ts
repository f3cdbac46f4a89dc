import type { BuiltinFunction } from "./function.js";
import { listFunctions } from "./list-functions.js";
import { numberFunctions } from "./number-functions.js";
import { textFunctions } from "./text-functions.js";

export const builtinFunctions: Readonly<Record<string, BuiltinFunction>> = {
  ...textFunctions,
  ...listFunctions,
  ...numberFunctions,
};
