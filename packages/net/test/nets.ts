import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileNet, reduceNet, Stepper } from "../src/index.js";
import { kernelSource } from "../src/machine/kernel.js";
import { resultOf } from "../src/machine/reduce.js";
import { reduceOnThreads } from "../src/threads/reduce-on-threads.js";

export const examplePath = (name) => fileURLToPath(new URL(`../../../examples/${name}.net`, import.meta.url));
export const example = (name) => readFileSync(examplePath(name), "utf8");

export function programOf(source) {
  const { program, diagnostics } = compileNet(source);
  if (!program) throw new Error(`${JSON.stringify(diagnostics, null, 1)}\n${source}`);
  return program;
}

export const reduce = (source, options = {}) => reduceNet(programOf(source), { maxMemoryMb: 64, ...options });

/** On threads however small the net is. Short slices make them meet often. */
export function onThreads(program, options = {}) {
  const job = {
    program,
    source: kernelSource(program),
    workers: 2,
    maxMemoryMb: 64,
    maxInteractions: 1e9,
    ...options,
  };
  return reduceOnThreads(job, (reduced, byThread) => ({ ...resultOf(program, reduced), byThread }));
}

/** `choose` picks one of so many pairs. Undefined if the net goes on for longer than `most`. */
export function stepThrough(program, choose = () => 0, { most = 1e6, message } = {}) {
  const stepper = new Stepper(program, { maxMemoryMb: 1, message });
  while (stepper.activePairs > 0) {
    if (stepper.interactions === most) return undefined;
    stepper.step(choose(stepper.activePairs));
  }
  return { normal_form: stepper.text(), interactions: stepper.interactions };
}

/** Numbers below a bound, the same for each seed. */
export function seeded(seed) {
  let state = (Math.abs(seed) % 2147483646) + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 7) % bound;
  };
}

export const unary = (n) => `${"S(".repeat(n)}Z${")".repeat(n)}`;
export const withMain = (source, main) => `${source.slice(0, source.indexOf("net main"))}net main${main}`;
