import { ainError, type FlowSpec, priceCarriesOver, priceFix } from "@ain/spec/model";
import { missingSearch } from "../http/search-setting.js";
import { missingKey } from "../model-servers.js";
import { priceOf } from "../models/prices.js";
import { allowsRealModels, isMockModel, mappedModel, routeOf, unknownModel } from "../models/routes.js";
import type { OutsideOptions, PreflightContext } from "../outside.js";
import {
  type Grant,
  howToGrant,
  isGranted,
  type Lack,
  realEffects,
  refusalCode,
  showOptions,
  wordsOf,
} from "../permissions/grants.js";
import { variable } from "../settings.js";
import { type Need, needsOf } from "./needs.js";

const lackOrder = ["missing_api_key", "unpriced_model", "missing_handler"] as const satisfies Lack["code"][];

function destinationOf({ to, target }: Need): string {
  const isCommand = to === "command";
  if (target === undefined) return `a ${isCommand ? "command" : "host"} chosen at run time`;
  return isCommand ? `the command ${JSON.stringify(target)}` : target;
}

class Findings {
  /** By flag, as it would be typed. */
  readonly grants = new Map<string, { readonly grant: Grant; readonly reasons: Set<string> }>();
  readonly lacks = new Map<string, Lack>();
  readonly toPrice = new Set<string>();

  constructor(
    private readonly options: OutsideOptions,
    private readonly context: PreflightContext,
  ) {}

  examine(need: Need): void {
    if (need.to === "model") this.#model(need);
    else if (need.to === "kind") this.#kind(need);
    else if (!this.context.supplied.includes(need.effect)) this.#effect(need);
  }

  lack(lack: Lack | undefined): void {
    if (lack) this.lacks.set(lack.message, lack);
  }

  #effect(need: Need): void {
    const { to, effect } = need;
    if (to === "module") this.#module(need);
    else if (to === "search") this.#search();
    else if (to === "network") this.#require(realEffects, `to call ${destinationOf(need)}`);
    else if (to === "command") this.#command(need);
    else if (to === "handler") {
      const fix = `Declare \`${effect}\` with \`= module(...)\`. Or pass it as \`effects: { ${effect} }\`.`;
      this.lack({ code: "missing_handler", message: `nothing supplies the effect \`${effect}\``, fix });
    }
    for (const name of need.secrets ?? []) this.#secret(name, need);
  }

  #model({ effect, target, priced, capped }: Need): void {
    if (target === undefined) return;
    const model = mappedModel(target, this.options);
    const route = routeOf(model, this.options);
    const supplied = this.context.supplied.includes(effect);
    if (!supplied && route?.to === "server") {
      this.#require(realEffects, `to call the model ${model}`);
      this.lack(missingKey(route.server, this.options));
    }
    const isPriced = priced && (model === target || priceCarriesOver(target));
    if (!supplied && !route) this.lack(unknownModel(model));
    else if ((capped || this.context.usdBudget) && !isPriced) this.toPrice.add(model);
  }

  #kind(need: Need): void {
    if (!this.context.suppliedKinds?.includes(need.effect)) this.#module(need);
  }

  #module({ target }: Need): void {
    this.#require({ flag: "--allow-module" }, `to load ${JSON.stringify(target)}`);
  }

  #command({ effect, target, harmless }: Need): void {
    if (target === undefined || harmless) return;
    this.#require({ flag: "--allow-shell", value: target }, `to run it for \`${effect}\``);
  }

  #search(): void {
    if (!allowsRealModels(this.options)) return;
    this.#require(realEffects, "to search, as a real model is never given mock results");
    this.lack(missingSearch(this.options));
  }

  #secret(name: string, need: Need): void {
    this.#require({ flag: "--allow-env", value: name }, `its value would go to ${destinationOf(need)}`);
    if (variable(this.options, name) !== undefined) return;
    const fix = `Set ${name} in the environment, or pass \`env: { ...process.env, ${name}: VALUE }\`.`;
    this.lack({ code: "missing_api_key", message: `${name} is not set`, fix });
  }

  #require(grant: Grant, reason: string): void {
    if (isGranted(grant, this.options)) return;
    const flag = showOptions([grant]);
    const reasons = this.grants.get(flag)?.reasons ?? new Set();
    this.grants.set(flag, { grant, reasons: reasons.add(reason) });
  }
}

function refuse(flow: string, { grants, lacks }: Findings, isResume: boolean): never {
  const missing = [...grants.values()].map(({ grant }) => grant);
  const others = lackOrder.flatMap((code) => [...lacks.values()].filter((lack) => lack.code === code));
  const lines = [
    ...[...grants].map(([flag, { reasons }]) => `needs ${flag}: ${[...reasons].join("; ")}`),
    ...others.map(({ message }) => message),
  ];
  const fixes = new Set([
    ...(missing.length > 0 ? [howToGrant(missing)] : []),
    ...others.map(({ fix }) => fix),
  ]);
  throw ainError(
    missing.length > 0 ? refusalCode(missing) : (others[0]?.code ?? "not_allowed"),
    `flow ${flow} cannot run yet:\n${lines.map((line) => `  ${line}`).join("\n")}`,
    {
      fix: [...fixes, ...(isResume ? [] : ["`mock: true` gives a free dry run."])].join(" "),
      details: { flags: missing.flatMap(wordsOf) },
    },
  );
}

/** Mocks and the caller's own functions need no permission, and most short runs use nothing else. */
function isFree(
  { to, effect, target }: Need,
  options: OutsideOptions,
  { supplied }: PreflightContext,
): boolean {
  if (options.mock) return to !== "kind";
  if (to === "model") return target === undefined || isMockModel(mappedModel(target, options), options);
  if (to === "search") return !allowsRealModels(options);
  return to === "anything" || (to === "handler" && supplied.includes(effect));
}

export async function preflight(
  spec: FlowSpec,
  options: OutsideOptions,
  context: PreflightContext,
): Promise<void> {
  const needs = needsOf(spec);
  if (needs.every((need) => isFree(need, options, context))) return;
  const findings = new Findings(options, context);
  for (const need of needs) if (!options.mock || need.to === "kind") findings.examine(need);
  // A refusal lists what the run will lack once it has the flags too, and `--real-effects` makes search real.
  const searches = needs.some(({ to }) => to === "search") && !context.supplied.includes("search");
  if (searches && findings.grants.has(realEffects.flag)) findings.lack(missingSearch(options));
  for (const model of findings.toPrice) {
    if (context.resumed?.isPriced(model) || (await priceOf(model, options))) continue;
    findings.lack({
      code: "unpriced_model",
      message: `the price of ${model} is not known, and there is a USD budget`,
      fix: priceFix(model),
    });
  }
  if (findings.grants.size > 0 || findings.lacks.size > 0)
    refuse(spec.main, findings, context.resumed !== undefined);
}
