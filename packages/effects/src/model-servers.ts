/** The servers that a model's name can lead to, and the variables that say where each is. */
import { fieldOf } from "@ain/spec/model";
import type { OutsideOptions } from "./outside.js";
import type { Lack } from "./permissions/grants.js";
import { variable } from "./settings.js";

interface Variables {
  /** The first that is set counts, and messages name the first. */
  readonly keys: readonly [string, ...string[]];
  readonly urls: readonly [string, ...string[]];
  readonly defaultUrl?: string;
}

const builtIn: Readonly<Record<string, Variables>> = {
  openai: { keys: ["OPENAI_API_KEY"], urls: ["OPENAI_BASE_URL"], defaultUrl: "https://api.openai.com/v1" },
  anthropic: {
    keys: ["ANTHROPIC_API_KEY"],
    urls: ["ANTHROPIC_BASE_URL"],
    defaultUrl: "https://api.anthropic.com",
  },
  google: {
    keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
    urls: ["GOOGLE_BASE_URL", "GOOGLE_GEMINI_BASE_URL"],
    defaultUrl: "https://generativelanguage.googleapis.com",
  },
  azure: {
    keys: ["AZURE_OPENAI_API_KEY", "AZURE_API_KEY"],
    urls: ["AZURE_OPENAI_ENDPOINT", "AZURE_BASE_URL"],
  },
};

export interface Server {
  /** What stands before the slash in a model's name. */
  readonly name: string;
  readonly baseUrl: string;
  readonly urlVariable: string;
  readonly keyVariable: string;
}

export const variablePrefix = (name: string): string => name.toUpperCase().replaceAll("-", "_");

function variablesOf(name: string): Variables {
  const prefix = variablePrefix(name);
  return fieldOf(builtIn, name) ?? { keys: [`${prefix}_API_KEY`], urls: [`${prefix}_BASE_URL`] };
}

export const urlVariableOf = (name: string): string => variablesOf(name).urls[0];

/** Any name is a server's once the operator has given it an address. */
export function serverNamed(name: string, options: OutsideOptions): Server | undefined {
  const { keys, urls, defaultUrl } = variablesOf(name);
  const isSet = (each: string): boolean => variable(options, each) !== undefined;
  const urlVariable = urls.find(isSet) ?? urls[0];
  const baseUrl = variable(options, urlVariable) ?? defaultUrl;
  return baseUrl === undefined
    ? undefined
    : { name, baseUrl, urlVariable, keyVariable: keys.find(isSet) ?? keys[0] };
}

export const isServerName = (name: string, options: OutsideOptions): boolean =>
  Object.hasOwn(builtIn, name) || serverNamed(name, options) !== undefined;

/** A server of the operator's own may need no key. If it does, it says so before anything is spent. */
export function missingKey(
  { name, baseUrl, keyVariable }: Server,
  options: OutsideOptions,
): Lack | undefined {
  const { defaultUrl = "" } = variablesOf(name);
  const needsKey = Object.hasOwn(builtIn, name) && baseUrl.startsWith(defaultUrl);
  if (!needsKey || variable(options, keyVariable) !== undefined) return undefined;
  return {
    code: "missing_api_key",
    message: `${keyVariable} is not set`,
    fix: `Set ${keyVariable} in the environment, or pass \`env: { ...process.env, ${keyVariable}: VALUE }\`.`,
  };
}

const builtInKeys = Object.values(builtIn).flatMap(({ keys }) => keys);
const keysByRun = new WeakMap<OutsideOptions, readonly string[]>();

/** Every variable whose value may be sent to a model's server as its key. */
export function keyVariables(options: OutsideOptions): readonly string[] {
  if (!options.realEffects) return builtInKeys;
  let keys = keysByRun.get(options);
  if (!keys) {
    const urls = Object.keys(options.env ?? process.env).filter((name) => name.endsWith("_BASE_URL"));
    keys = [...new Set([...builtInKeys, ...urls.map((name) => name.replace(/BASE_URL$/, "API_KEY"))])];
    keysByRun.set(options, keys);
  }
  return keys;
}
