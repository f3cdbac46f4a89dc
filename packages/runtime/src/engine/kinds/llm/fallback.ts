/** Which of an agent's models is asked, and what the run remembers of those that failed. */
import {
  type ChatMessage,
  compileRecord,
  type EffectFailure,
  type Expr,
  fieldOf,
  type Json,
  type JsonObject,
  type ModelRequest,
} from "@ain/spec/model";
import type { Activation } from "../../state/activation.js";
import type { Effect } from "../../state/effect.js";
import type { Run } from "../../state/run.js";
import type { Blueprint } from "../blueprint.js";
import {
  calledModel,
  type ModelSettings,
  modelRequest,
  modelsOf,
  settingNames,
  settingsOf,
} from "./request.js";

/** The model in use comes first in `models`. */
export interface ModelChoice {
  readonly models: string[];
  readonly settings: ModelSettings;
}

export function compileChoice(blueprint: Blueprint): (run: Run, self: Activation) => ModelChoice {
  const given: Record<string, Expr> = {};
  for (const name of settingNames) {
    const expr = blueprint.expr(name);
    if (expr !== undefined) given[name] = expr;
  }
  const evaluate: (self: Activation) => JsonObject = compileRecord(given, blueprint.names);
  return (run, self) => {
    const args = evaluate(self);
    return { models: modelsOf(args), settings: settingsOf(run, args) };
  };
}

/** With its slash, so that it is never the name of a model. */
function providerOf(model: string): string {
  return model.slice(0, model.indexOf("/") + 1);
}

function isDown(run: Run, modelOrProvider: string): boolean {
  return run.now < (fieldOf(run.downUntil, modelOrProvider) ?? 0);
}

/**
 * The request to the first model that is not known to be down. Those passed over become the last resort.
 * Another model of a provider that is down may well work, so it is asked, but only once.
 */
export function nextRequest(
  run: Run,
  { models }: ModelChoice,
  settings: ModelSettings,
  messages: readonly ChatMessage[],
): Json {
  const isUp = (model: string): boolean => !isDown(run, calledModel(run, model));
  models.push(...models.splice(0, Math.max(0, models.findIndex(isUp))));
  const model = models[0] as string;
  const isDoubtful = isDown(run, providerOf(calledModel(run, model))) && models.slice(1).some(isUp);
  return modelRequest(run, model, isDoubtful ? { ...settings, retries: 0 } : settings, messages);
}

const outageCodes = ["provider_unavailable", "quota_exhausted", "model_not_found"];

export function canFallBack({ models }: ModelChoice, { via }: Effect, error: EffectFailure): boolean {
  return via === "llm" && models.length > 1 && (outageCodes.includes(error.code) || !!error.from_handler);
}

function noteOutage(run: Run, model: string, { code, transient }: EffectFailure): void {
  // Any other error of a handler may be about this one request.
  if (run.defaults.outageMs === 0 || !(transient || outageCodes.includes(code))) return;
  const until = run.now + run.defaults.outageMs;
  const provider = code !== "model_not_found" && providerOf(model);
  run.downUntil = { ...run.downUntil, [model]: until, ...(provider && { [provider]: until }) };
}

/** Moves on to the next model, if this effect failed because its own is unavailable. */
export function fallBack(run: Run, choice: ModelChoice, effect: Effect): boolean {
  const { outcome } = effect;
  if (!outcome || !("error" in outcome) || !canFallBack(choice, effect, outcome.error)) return false;
  noteOutage(run, (effect.request as unknown as ModelRequest).model, outcome.error);
  choice.models.shift();
  return true;
}
