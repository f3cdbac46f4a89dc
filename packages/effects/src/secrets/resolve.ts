import { fieldOf, isList, isRecord, type Json, type SecretUse } from "@ain/spec/model";
import { refusal } from "../failure.js";
import { keyVariables } from "../model-servers.js";
import type { OutsideOptions } from "../outside.js";
import { requireGrant } from "../permissions/grants.js";
import { proxyPasswords } from "../proxy-setting.js";
import { variable } from "../settings.js";
import { isPlaceholder, mayBeKey, secretPartsOf, shortestSecret } from "./recognise.js";
import { Scrubber } from "./scrubber.js";

/** A key that reads as a placeholder is left in answers, where the word is ordinary, but not in an error. */
type Place = "answers" | "errors";

const latest: Partial<Record<Place, { readonly key: string; readonly scrubber: Scrubber }>> = {};

/** Every variable that the run may read, as one call's secret can come back in another's answer. */
export function secretsOf(options: OutsideOptions, place: Place): string[] {
  const valuesOf = (names: readonly string[]): string[] => names.map((name) => variable(options, name) ?? "");
  const keys = valuesOf(keyVariables(options));
  return [
    ...valuesOf(options.allow?.env ?? []),
    ...keys.filter((key) => mayBeKey(key) && (place === "errors" || !isPlaceholder(key))),
    ...proxyPasswords(options),
  ].filter((secret) => secret.length >= shortestSecret);
}

export function scrubberFor(options: OutsideOptions, place: Place = "answers"): Scrubber {
  const secrets = secretsOf(options, place);
  const key = secrets.join("\0");
  if (latest[place]?.key !== key)
    latest[place] = { key, scrubber: new Scrubber([...secrets, ...secrets.flatMap(secretPartsOf)]) };
  return latest[place].scrubber;
}

function secretValue(name: string, options: OutsideOptions): string {
  requireGrant({ flag: "--allow-env", value: name }, `the call reads env.${name}`, options);
  const value = variable(options, name);
  if (value === undefined) throw refusal("missing_api_key", `${name} is not set`);
  return value;
}

/** A secret may be a whole URL or its host. Anywhere else in a URL it is data. */
function isAddress(before: string, after: SecretUse["parts"]): boolean {
  const rest = after.filter((part) => typeof part === "string").join("");
  return before === "" || (/^\w+:\/\/[^/?#]*$/.test(before) && !/^[^/?#]*@/.test(rest));
}

function joinParts({ path, parts }: SecretUse, options: OutsideOptions): string {
  return parts.reduce<string>((text, part, index) => {
    if (typeof part === "string") return text + part;
    const value = secretValue(part.env, options);
    const isUrlData = path[0] === "url" && !isAddress(text, parts.slice(index + 1));
    return text + (isUrlData ? encodeURIComponent(value) : value);
  }, "");
}

function withValueAt(holder: Json | undefined, [step, ...rest]: SecretUse["path"], value: string): Json {
  if (step === undefined) return value;
  if (isList(holder)) return holder.with(Number(step), withValueAt(holder[Number(step)], rest, value));
  const record = isRecord(holder) ? holder : {};
  return { ...record, [step]: withValueAt(fieldOf(record, String(step)), rest, value) };
}

/** A copy of the request with its secrets in place. It must not outlive the call. */
export function withSecrets<T extends { readonly secrets?: readonly SecretUse[] }>(
  request: T,
  options: OutsideOptions,
): T {
  let resolved = request as unknown as Json;
  for (const use of request.secrets ?? [])
    resolved = withValueAt(resolved, use.path, joinParts(use, options));
  return resolved as unknown as T;
}
