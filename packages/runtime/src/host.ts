/** The Node side of a run, for a platform that keeps the engine in one place and performs its effects in another. */
export { partsOf } from "./batch/batch.js";
export { unrun } from "./batch/results.js";
export { refuseMisfit } from "./node/migration.js";
export { NodeWorld, sha256 } from "./node/node-world.js";
export { type Plan, planOf } from "./node/plan.js";
export { settingsOf } from "./node/settings.js";
export { OwnWork } from "./timers/own-work.js";
