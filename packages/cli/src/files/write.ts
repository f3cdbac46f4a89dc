import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Outcome } from "@ain/cli-errors";
import { ainError } from "@ain/spec/model";
import { writeError } from "@ain/spec/text-file";
import type { OptionSpec } from "../command.js";

export const outOption: OptionSpec = { flags: "--out <file>", help: "write to this file, not to stdout" };

function identity(path: string): string {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return resolve(path);
  }
}

/** Refuses a target that is a journal, or one of the `others` that the command reads or writes. */
export async function refuseOverwrite(
  flag: string,
  path: string,
  others: readonly (string | undefined)[],
): Promise<void> {
  const { assertReplaceable } = await import("@ain/journal");
  await assertReplaceable(path);
  if (others.some((other) => other !== undefined && identity(other) === identity(path))) {
    throw ainError("invalid_argument", `${flag} would overwrite ${path}, which this command also uses`, {
      fix: `Give ${flag} another path.`,
    });
  }
}

export function writeText(path: string, text: string, mode?: number): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode });
  } catch (error) {
    throw writeError(error, path);
  }
}

interface Product {
  readonly text: string;
  /** The document for `--json`, when there is no file. */
  readonly data: object;
  /** The files that it was made from. */
  readonly sources: readonly string[];
  readonly mode?: number;
}

/** Prints what a command made, or writes it to `--out`. */
export async function deliver(
  out: string | undefined,
  { text, data, sources, mode }: Product,
): Promise<Outcome> {
  if (out === undefined || out === "-") return { data, text };
  await refuseOverwrite("--out", out, sources);
  writeText(out, text, mode);
  return { data: { ok: true, out }, text: `wrote ${out}` };
}
