/** Turns what Temporal's client throws into coded errors. */
import { ainError, CodedError } from "@ain/spec/model";
import {
  isGrpcServiceError,
  NamespaceNotFoundError,
  WorkflowFailedError,
  WorkflowNotFoundError,
} from "@temporalio/client";
import { ApplicationFailure } from "@temporalio/common";
import { unreachable } from "../cluster.js";
import { errorOf, REFUSAL_TYPE, type Refusal } from "../protocol.js";

/** gRPC's statuses for a request that would be refused again: invalid, not permitted, not signed in. */
const FINAL_STATUSES = [3, 7, 16];

export function coded(error: unknown, address: string, runId = ""): unknown {
  if (error instanceof CodedError || !(error instanceof Error)) return error;
  const { cause } = error;
  if (cause instanceof ApplicationFailure && cause.type === REFUSAL_TYPE)
    return errorOf(cause.details?.[0] as Refusal);
  if (error instanceof WorkflowFailedError) {
    return ainError(
      "worker_crashed",
      `Temporal ended the run \`${runId}\`: ${(cause instanceof Error ? cause : error).message}`,
      {
        fix: "Look at the workflow's history in Temporal.",
      },
    );
  }
  if (error instanceof WorkflowNotFoundError) {
    return ainError("file_not_found", `Temporal at ${address} has no run \`${runId}\``, {
      fix: "Check the run's id and the namespace.",
    });
  }
  if (error instanceof NamespaceNotFoundError) return ainError("invalid_argument", error.message);
  const grpc = [error, cause].find(isGrpcServiceError);
  if (!grpc) return error;
  if (!FINAL_STATUSES.includes(grpc.code)) return unreachable(address, grpc);
  return ainError(
    grpc.code === 3 ? "invalid_argument" : "not_allowed",
    `Temporal refused the request: ${grpc.details}`,
    {
      fix: "Check the run's id, the task queue, the namespace and the credentials.",
    },
  );
}
