/**
 * Tests a flow with no key and no network, in any test runner.
 *
 * `testFlow(spec).run({ input, agents, effects, approvals })` runs it against a script, in virtual time.
 * `explore(spec)` needs none: it makes inputs and answers from the types, and reports what fails.
 */
export type { Cause } from "./explore/causes.js";
export { type Exploration, type ExploreOptions, explore, type FoundFailure } from "./explore/explore.js";
export { ScriptError } from "./script/player.js";
export type { Call, Script, Scripts } from "./script/types.js";
export { type FlowTest, type TestOptions, type TestResult, testFlow } from "./test-flow.js";
export type { Duration, Step } from "./virtual/step.js";
export type { Coverage } from "./virtual/subject.js";
