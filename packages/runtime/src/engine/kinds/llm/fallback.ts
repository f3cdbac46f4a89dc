import { compileRecord, type EffectFailure, type Expr, type JsonObject } from "@ain/spec/model";
import type { Effect } from "../../effects/effect.js";
import type { Activation } from "../../state/activation.js";
import type { Blueprint } from "../blueprint.js";
import { type ModelSettings, modelsOf, settingNames, settingsOf } from "./request.js";

/** The model in use comes first in `models`. */
export interface ModelChoice {
  readonly models: string[];
  readonly settings: ModelSettings;
}

export function compileChoice(blueprint: Blueprint): (self: Activation) => ModelChoice {
  const given: Record<string, Expr> = {};
  for (const name of settingNames) {
    const expr = blueprint.expr(name);
    if (expr !== undefined) given[name] = expr;
  }
  const evaluate: (self: Activation) => JsonObject = compileRecord(given, blueprint.names);
  return (self) => {
    const args = evaluate(self);
    return { models: modelsOf(args), settings: settingsOf(args) };
  };
}

export function canFallBack({ models }: ModelChoice, { via }: Effect, { code }: EffectFailure): boolean {
  return (
    via === "llm" && models.length > 1 && (code === "provider_unavailable" || code === "quota_exhausted")
  );
}

/** Moves on to the next model, if this effect failed because its own is unavailable. */
export function fallBack(choice: ModelChoice, effect: Effect): boolean {
  const { outcome } = effect;
  if (!outcome || !("error" in outcome) || !canFallBack(choice, effect, outcome.error)) return false;
  choice.models.shift();
  return true;
}
