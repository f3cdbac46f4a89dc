import { fieldOf, isList, isRecord, type Json, type SecretUse } from "@ain/spec/model";
import { refusal } from "../failure.js";
import { proxyPasswords } from "../http/proxy-setting.js";
import { protocols } from "../models/routes.js";
import type { OutsideOptions } from "../outside.js";
import { requireGrant } from "../permissions/grants.js";
import { variable } from "../settings.js";
import { Scrubber } from "./scrubber.js";

/** Removing shorter values would mangle ordinary text. A local server's key is often a word such as `ollama`. */
const shortest = { secret: 4, providerKey: 8 } as const;

let latest: { readonly key: string; readonly scrubber: Scrubber } | undefined;

/** Covers every variable that the run may read, as one call's secret can come back in another's answer. */
export function scrubberFor(options: OutsideOptions): Scrubber {
  const valuesOf = (names: readonly string[], least: number): string[] =>
    names.map((name) => variable(options, name) ?? "").filter((value) => value.length >= least);
  const keyNames = Object.values(protocols).map(({ keyVariable }) => keyVariable);
  const secrets = [
    ...valuesOf(options.allow?.env ?? [], shortest.secret),
    ...valuesOf(keyNames, shortest.providerKey),
    ...proxyPasswords(options).filter((password) => password.length >= shortest.secret),
  ];
  const key = secrets.join("\0");
  if (latest?.key !== key) latest = { key, scrubber: new Scrubber(secrets) };
  return latest.scrubber;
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
