/** Where a model's name leads. */
import { fieldOf, mockRates, nearest } from "@ain/spec/model";
import type { ModelObject, OutsideOptions } from "../outside.js";
import type { Lack } from "../permissions/grants.js";
import { variable } from "../settings.js";

export const protocols = {
  openai: {
    keyVariable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
    url: "https://api.openai.com/v1",
  },
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    url: "https://api.anthropic.com",
  },
} as const;

export interface ServerRoute {
  readonly to: "server";
  readonly protocol: keyof typeof protocols;
  readonly modelId: string;
  readonly baseUrl: string;
}

export type RealRoute = ServerRoute | { readonly to: "object"; readonly model: ModelObject };

/** The name after the operator's `--model FROM=TO`. */
export function mappedModel(name: string, options: OutsideOptions): string {
  const mapped = fieldOf(options.models, name);
  return typeof mapped === "string" ? mapped : name;
}

const OBJECT = "object:";

/**
 * The names to put in requests in place of the flow's. A model object that stands in for a mock gets a name of
 * its own, so that no budget, journal or later resume takes it for the mock.
 */
export function modelNames(options: OutsideOptions): Record<string, string> {
  const renamed = Object.keys(options.models ?? {}).flatMap((from) => {
    const to = mappedModel(from, options);
    if (Object.hasOwn(mockRates, to) && !isMockModel(to, options)) return [[from, OBJECT + to]];
    return typeof fieldOf(options.models, from) === "string" ? [[from, to]] : [];
  });
  return Object.fromEntries(renamed);
}

export function isMockModel(name: string, options: OutsideOptions): boolean {
  return Object.hasOwn(mockRates, name) && typeof fieldOf(options.models, name) !== "object";
}

export function allowsRealModels({ realEffects, models }: OutsideOptions): boolean {
  if (realEffects) return true;
  return models !== undefined && Object.values(models).some((model) => typeof model === "object");
}

export function routeOf(
  name: string,
  options: OutsideOptions,
): RealRoute | { readonly to: "mock" } | undefined {
  const model = fieldOf(options.models, name.startsWith(OBJECT) ? name.slice(OBJECT.length) : name);
  if (typeof model === "object") return { to: "object", model };
  if (isMockModel(name, options)) return { to: "mock" };
  const [, protocol, modelId] = /^([^/]+)\/(.+)$/.exec(name) ?? [];
  if (modelId === undefined || (protocol !== "openai" && protocol !== "anthropic")) return undefined;
  const { urlVariable, url } = protocols[protocol];
  return {
    to: "server",
    protocol,
    modelId,
    baseUrl: (variable(options, urlVariable) ?? url).replace(/\/+$/, ""),
  };
}

export function unknownModel(name: string): Lack {
  const likely = nearest(name, Object.keys(mockRates));
  return {
    code: "missing_handler",
    message: `no provider serves the model ${JSON.stringify(name)}${likely ? `; did you mean "${likely}"?` : ""}`,
    fix: "Name it `openai/NAME` or `anthropic/NAME`, map it with `--model FROM=TO`, or pass an AI SDK model in `models`.",
  };
}

/** A server of the operator's own may need no key. If it does, it says so before anything is spent. */
export function missingKey({ protocol, baseUrl }: ServerRoute, options: OutsideOptions): Lack | undefined {
  const { keyVariable, url } = protocols[protocol];
  if (variable(options, keyVariable) !== undefined || !baseUrl.startsWith(url)) return undefined;
  return {
    code: "missing_api_key",
    message: `${keyVariable} is not set`,
    fix: `Set ${keyVariable} in the environment, or pass \`--env-file .env\`.`,
  };
}
