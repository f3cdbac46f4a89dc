import { type FlowSpec, fieldOf } from "@ain/spec/model";
import { allowsRealModels, isMockModel, mappedModel } from "../models/routes.js";
import type { OutsideOptions } from "../outside.js";
import { type Need, needsOf } from "./needs.js";

function isReal({ to, target, harmless }: Need, spec: FlowSpec, options: OutsideOptions): boolean {
  const commands = (options.allow?.shell?.length ?? 0) > 0;
  switch (to) {
    case "model":
      return target === undefined
        ? allowsRealModels(options)
        : !isMockModel(mappedModel(target, options), options);
    case "search":
      return allowsRealModels(options);
    case "command":
      return target === undefined ? commands : !harmless;
    case "anything": {
      const modules =
        options.allow?.module === true && spec.effects?.some((effect) => effect.via === "module");
      return allowsRealModels(options) || commands || modules === true;
    }
    default:
      return to !== "handler" && to !== "kind";
  }
}

/** Whether a run can touch the world through these handlers. Effects that the caller supplies do not count. */
export function reachOf(
  spec: FlowSpec,
  options: OutsideOptions & { readonly effects?: Readonly<Record<string, unknown>> },
): { real: boolean } {
  if (options.mock) return { real: false };
  for (const need of needsOf(spec)) {
    if (isReal(need, spec, options) && !fieldOf(options.effects, need.effect)) return { real: true };
  }
  return { real: false };
}
