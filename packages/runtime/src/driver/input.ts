import { ainError, type Json, seal, showType, ValueError } from "@ain/spec/model";
import type { Program } from "../engine/state/program.js";

/** The run's input, sealed and of the flow's type. */
export function acceptInput({ main }: Program, given: unknown): Json | undefined {
  const declared = main.spec.in;
  if (given === undefined) {
    if (!declared || main.inputs.length > 0) return undefined;
    throw ainError("invalid_input", `flow ${main.name} needs an input of type ${showType(declared.type)}`, {
      fix: "Pass it as `input: VALUE`.",
    });
  }
  if (!declared) {
    throw ainError("invalid_input", `flow ${main.name} takes no input`, {
      fix: "Leave the input out, or declare one in the flow: `in TYPE -> AGENT`.",
    });
  }
  try {
    const input = seal(given, "input");
    const problem = main.checkInput?.(input, "input");
    if (problem) throw new ValueError(problem);
    return input;
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    throw ainError("invalid_input", error.message, {
      fix: `Give a value of type ${showType(declared.type)}.`,
    });
  }
}
