import { modelNames } from "@ain/effects";
import type { RunSettings } from "@ain/spec/model";
import { checkAmount, checkBudget } from "../driver/amounts.js";
import type { Program } from "../engine/state/program.js";
import type { HostOptions } from "../options.js";

const none: RunSettings = {};

/** The options that change the run's course, and are therefore journalled. */
export function settingsOf(program: Program, { budget, stopAfter, models }: HostOptions): RunSettings {
  if (!budget && stopAfter === undefined && !models) return none;
  if (budget) checkBudget(program, budget);
  if (stopAfter !== undefined) checkAmount("stopAfter", stopAfter);
  const renamed = modelNames({ models });
  return {
    ...(budget && { budget }),
    ...(stopAfter !== undefined && { stop_after: stopAfter }),
    ...(Object.keys(renamed).length > 0 && { models: renamed }),
  };
}
