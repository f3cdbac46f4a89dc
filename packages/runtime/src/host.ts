/** The Node side of a run, for a platform that keeps the engine in one place and performs its effects in another. */

export type { Carried } from "@ain/spec/model";
export { partsOf } from "./batch/batch.js";
export { unrun } from "./batch/results.js";
export type { ReservedCall } from "./driver/call.js";
export { acceptInput } from "./driver/input.js";
export { mocked } from "./driver/mocks.js";
export { essenceOf } from "./driver/reuse.js";
export type { CallGate, Simulated } from "./driver/world.js";
export { memoryNames } from "./engine/carried.js";
export { newAccount } from "./engine/state/account.js";
export { limitsOf } from "./engine/state/limits.js";
export { checkFields, checkOptions, optionSorts, type Sort, sorts } from "./node/check-options.js";
export { FlowFiles } from "./node/flow-files.js";
export { refuseMisfit } from "./node/migration.js";
export { NodeWorld, sha256 } from "./node/node-world.js";
export { type Plan, planOf } from "./node/plan.js";
export { settingsOf } from "./node/settings.js";
export { AppendLog } from "./shared-limits/append-log.js";
export { RowGate } from "./shared-limits/gate.js";
export {
  costOfOutcome,
  cutAtShare,
  loweredToFit,
  notSent,
  unlessAborted,
  unpricedRefusal,
  wasCut,
} from "./shared-limits/gated-call.js";
export { Total } from "./shared-limits/total.js";
export { TOTAL_BUDGET } from "./shared-limits/total-state.js";
export { OwnWork } from "./timers/own-work.js";
