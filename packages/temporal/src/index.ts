/**
 * Runs flows on Temporal.
 *
 * `connect` gives a client that starts runs, answers them and exports their journals. The runs themselves happen
 * on workers: see `runWorker` in `@ain/temporal/worker`.
 */
export type { TemporalBatchOptions } from "./client/batch.js";
export { type ConnectOptions, connect, FlowClient } from "./client/flow-client.js";
export type { StartOptions, TemporalResumeOptions, WaitOptions } from "./client/options.js";
export type { Cluster } from "./cluster.js";
