import { ainError, type CodedError, thrownMessage } from "@ain/spec/model";

/** Where runs are hosted. */
export interface Cluster {
  /** Temporal's front end, as `host:port`. */
  readonly address: string;
  /** `default` by default. */
  readonly namespace?: string;
  /** `ain` by default. Give all the workers of one queue the same permissions and code. */
  readonly taskQueue?: string;
}

export function unreachable(address: string, cause: unknown): CodedError {
  const why = thrownMessage(cause);
  return ainError("store_unavailable", `Temporal at ${address} could not be reached: ${why}`, {
    fix: "Check the address, and that the server runs. `temporal server start-dev` starts one on 127.0.0.1:7233.",
    cause,
  });
}
