import { ainError, type CodedError, thrownMessage } from "@ain/spec/model";
import { type ClientConnectConfig, loadClientConnectConfig } from "@temporalio/envconfig";

/** Where runs are hosted. */
export interface Cluster {
  /** Temporal's front end, as `host:port`. */
  readonly address: string;
  /** `default` by default. */
  readonly namespace?: string;
  /** `ain` by default. Give all the workers of one queue the same permissions and code. */
  readonly taskQueue?: string;
}

/** TLS and an API key, by the variables that Temporal's own tools read. A profile counts only if it is named. */
export function connectionFromEnv(): Omit<ClientConnectConfig["connectionOptions"], "address"> {
  try {
    return loadClientConnectConfig({ disableFile: !process.env.TEMPORAL_PROFILE }).connectionOptions;
  } catch (cause) {
    throw ainError("invalid_argument", `Temporal's settings could not be read: ${thrownMessage(cause)}`, {
      fix: "Check the TEMPORAL_ variables, and the files that they name.",
      cause,
    });
  }
}

export function unreachable(address: string, cause: unknown): CodedError {
  const why = thrownMessage(cause);
  return ainError("store_unavailable", `Temporal at ${address} could not be reached: ${why}`, {
    fix: "Check the address, and that the server runs. `temporal server start-dev` starts one on 127.0.0.1:7233.",
    cause,
  });
}
