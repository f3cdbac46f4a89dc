/** Where a model's name leads. */
import { fieldOf, mockRates, nearest } from "@ain/spec/model";
import { type Server, serverNamed, urlVariableOf } from "../model-servers.js";
import type { ModelObject, OutsideOptions } from "../outside.js";
import type { Lack } from "../permissions/grants.js";

export interface ServerRoute {
  readonly to: "server";
  readonly server: Server;
  readonly modelId: string;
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

/** A model's name as the operator wrote it in `models`. */
export const givenName = (name: string): string =>
  name.startsWith(OBJECT) ? name.slice(OBJECT.length) : name;

const serverAndModel = /^([a-z][\w-]*)\/(.+)$/i;

export function routeOf(
  name: string,
  options: OutsideOptions,
): RealRoute | { readonly to: "mock" } | undefined {
  const model = fieldOf(options.models, givenName(name));
  if (typeof model === "object") return { to: "object", model };
  if (isMockModel(name, options)) return { to: "mock" };
  const [, serverName, modelId = ""] = serverAndModel.exec(name) ?? [];
  const server = serverName === undefined ? undefined : serverNamed(serverName, options);
  return server && { to: "server", server, modelId };
}

export function unknownModel(name: string): Lack {
  const likely = nearest(name, Object.keys(mockRates));
  const serverName = serverAndModel.exec(name)?.[1];
  const first = serverName
    ? `Set ${urlVariableOf(serverName)} to its server's address`
    : "Name it `openai/NAME`, `anthropic/NAME` or `google/NAME`";
  return {
    code: "missing_handler",
    message: `no provider serves the model ${JSON.stringify(name)}${likely ? `; did you mean "${likely}"?` : ""}`,
    fix: `${first}, or map it to another model with \`models: { FROM: TO }\`.`,
  };
}
