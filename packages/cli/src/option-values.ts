import { ainError, type CodedError, durationUnits } from "@ain/spec/model";

export function badValue(flag: string, given: string, form: string, example: string): CodedError {
  return ainError("invalid_argument", `${flag} takes ${form}, not \`${given}\``, {
    fix: `Write it like \`${flag} ${example}\`.`,
  });
}

export function wholeNumber(flag: string, given: string | undefined, least: number): number | undefined {
  if (given === undefined) return undefined;
  const value = /^\d[\d_]*$/.test(given) ? Number(given.replaceAll("_", "")) : Number.NaN;
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw badValue(flag, given, `a whole number from ${least} up`, "4");
}

export function decimalMark(given: string | undefined): "point" | "comma" | undefined {
  if (given === undefined || given === "point" || given === "comma") return given;
  throw badValue("--decimal", given, "`point` or `comma`", "comma");
}

/** Reads a duration with its unit, such as `5m`. */
export function milliseconds(given: string): number | undefined {
  const [, digits = "x", unit = ""] = /^(\d[\d_]*(?:\.\d+)?|\.\d+)([a-z]+)$/.exec(given) ?? [];
  const value = Math.ceil(Number(digits.replaceAll("_", "")) * (durationUnits.get(unit) ?? Number.NaN));
  return Number.isSafeInteger(value) ? value : undefined;
}

/** The two sides of `NAME=VALUE`. The value may hold further equals signs. */
export function pair(flag: string, given: string, form: string, example: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(given) ?? [];
  if (name === undefined || value === undefined) throw badValue(flag, given, form, example);
  return [name, value];
}

export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Refuses what no option of any command can mean. */
export function checkValues(options: object, json: boolean): void {
  for (const [key, given] of Object.entries(options)) {
    // It is what an unset shell variable leaves, and `--journal ""` must not pass for no journal.
    if ([given].flat().includes("")) {
      throw ainError("invalid_argument", `${flagOf(key)} is empty`, {
        fix: "Give it a value, or leave it out.",
      });
    }
    if (json && given === "/dev/stdout") {
      throw ainError("invalid_argument", `${flagOf(key)} cannot share stdout with --json`, {
        fix: "Name a file.",
      });
    }
  }
}
