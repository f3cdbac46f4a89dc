import { refusal } from "../failure.js";
import type { OutsideOptions } from "../outside.js";

/** One thing that only the operator can allow. */
export type Grant =
  | { readonly flag: "--real-effects" | "--allow-module"; readonly value?: undefined }
  | { readonly flag: "--allow-shell" | "--allow-env" | "--allow-host"; readonly value: string };

/** Something other than a permission that a run lacks. */
export interface Lack {
  readonly code: "missing_api_key" | "unpriced_model" | "missing_handler";
  readonly message: string;
  readonly fix: string;
}

const listOptions = { "--allow-shell": "shell", "--allow-env": "env", "--allow-host": "hosts" } as const;

export const realEffects: Grant = { flag: "--real-effects" };

export function isGranted(grant: Grant, options: OutsideOptions): boolean {
  if (grant.value !== undefined)
    return options.allow?.[listOptions[grant.flag]]?.includes(grant.value) ?? false;
  return (grant.flag === "--real-effects" ? options.realEffects : options.allow?.module) === true;
}

export function wordsOf({ flag, value }: Grant): string[] {
  return value === undefined ? [flag] : [flag, value];
}

/** The words come from a flow, and must not end the code that they stand in. */
const quoted = (word: string | undefined): string => JSON.stringify(word).replaceAll("`", "\\u0060");

/** The grants as options of `run`, each in code. */
export function showOptions(grants: readonly Grant[]): string {
  const has = (flag: Grant["flag"]): boolean => grants.some((grant) => grant.flag === flag);
  const allow = Object.entries(listOptions).flatMap(([flag, option]) => {
    const values = grants.filter((grant) => grant.flag === flag).map(({ value }) => quoted(value));
    return values.length > 0 ? [`${option}: [${values.join(", ")}]`] : [];
  });
  if (has("--allow-module")) allow.push("module: true");
  const options = [
    has("--real-effects") && "realEffects: true",
    allow.length > 0 && `allow: { ${allow.join(", ")} }`,
  ];
  return options.flatMap((option) => (option ? `\`${option}\`` : [])).join(" and ");
}

export function howToGrant(grants: readonly Grant[]): string {
  return `If you trust the flow, pass ${showOptions(grants)}.`;
}

export function refusalCode(grants: readonly Grant[]): "real_effects_disabled" | "not_allowed" {
  return grants.some(({ flag }) => flag === "--real-effects") ? "real_effects_disabled" : "not_allowed";
}

export function requireGrant(grant: Grant, reason: string, options: OutsideOptions): void {
  if (isGranted(grant, options)) return;
  throw refusal(refusalCode([grant]), `${reason}, which needs ${showOptions([grant])}`, howToGrant([grant]));
}
