import { statSync } from "node:fs";
import { resolve } from "node:path";
import { ainError } from "@ain/spec/model";
import { readError, readSourceFile } from "@ain/spec/text-file";
import { netLimits } from "./limits.js";
import { type CompiledNet, compileNet } from "./program/compile.js";
import type { NetProgram } from "./program/program.js";

export interface NetFile extends CompiledNet {
  /** The file's text, for showing diagnostics. */
  readonly source: string;
}

/** Reads and checks a `.net` file, and reduces nothing. It throws only if the file cannot be read. */
export function checkNetFile(path: string): NetFile {
  // Otherwise a stranger's flow could have the lines of any file shown in its diagnostics.
  if (!/\.net$/i.test(path))
    throw ainError("invalid_argument", `${path} is not a \`.net\` file`, {
      fix: "Give the net's whole name.",
    });
  const source = readSourceFile(path, {
    characters: netLimits.sourceCharacters,
    fix: "Build large data with a rule, or pass it as the message.",
  });
  return { source, ...compileNet(source, { file: path }) };
}

const PROGRAMS_KEPT = 64;
const programs = new Map<string, { readonly version: string; readonly program: NetProgram }>();

/** The file's program, compiled again only if the file has changed. A net with errors is `check_failed`. */
export function loadNet(path: string, source?: string): NetProgram {
  const version = source ?? versionOf(path);
  const key = resolve(path);
  const known = programs.get(key);
  if (known?.version === version) return known.program;
  const { program, diagnostics } =
    source === undefined ? checkNetFile(path) : compileNet(source, { file: path });
  if (!program) {
    const lines = diagnostics
      .slice(0, 5)
      .map((each) => `${path}:${each.line}:${each.column}: ${each.message}`);
    throw ainError("check_failed", lines.join("\n"), {
      fix: "Mend the net: `ain check` shows each error in it.",
    });
  }
  if (programs.size === PROGRAMS_KEPT) programs.clear();
  programs.set(key, { version, program });
  return program;
}

function versionOf(path: string): string {
  try {
    const { ctimeMs, size } = statSync(path);
    return `${ctimeMs} ${size}`;
  } catch (cause) {
    throw readError(cause, path);
  }
}
