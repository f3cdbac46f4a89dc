/** Turns whatever a kind or a handler threw into a failure of the flow. */
import { hasCode, ValueError } from "@ain/spec/model";
import { AgentError, type Failure, failureOf } from "../engine/failure.js";

/** The message of whatever user code threw, and its `code` if it has one. */
export function describeThrown(error: unknown): { message: string; reason?: string } {
  const { message, code } = Object(error) as { message?: unknown; code?: unknown };
  return {
    message: typeof message === "string" ? message : String(error),
    ...(typeof code === "string" && { reason: code }),
  };
}

export function thrownFailure(error: unknown): Failure {
  if (error instanceof AgentError || error instanceof ValueError) return failureOf(error);
  if (hasCode(error, "net_failed")) return { code: error.code, message: error.message, fix: error.fix };
  const thrown = describeThrown(error);
  const changedFrozen =
    error instanceof TypeError && /read.only|not extensible|Cannot delete/.test(thrown.message);
  return {
    code: "agent_failed",
    ...thrown,
    ...(changedFrozen && { fix: "Messages and results are frozen. Build a new value: `{ ...msg, field }`." }),
  };
}
