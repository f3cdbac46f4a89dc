import { readFileSync, type Stats, statSync } from "node:fs";
import { resolve } from "node:path";
import { ainError, type CodedError } from "@ain/spec/model";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { netLimits } from "./limits.js";
import { type CompiledNet, compileNet } from "./program/compile.js";
import type { Program } from "./program/program.js";

export interface NetFile extends CompiledNet {
  /** The file's text, for showing diagnostics. */
  readonly source: string;
}

/** Reads and checks a `.net` file, and reduces nothing. It throws only if the file cannot be read. */
export function checkNetFile(path: string): NetFile {
  const source = reading(path, () => {
    // A character takes three bytes at most, for each unit of its length.
    if (statSync(path).size > 3 * netLimits.sourceCharacters) return undefined;
    const bytes = readFileSync(path);
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  });
  if (source === undefined) {
    throw ainError("invalid_argument", `${path} has more than ${netLimits.sourceCharacters} characters`, {
      fix: "Build large data with a rule, or pass it as the message.",
    });
  }
  return { source, ...compileNet(source, { file: path }) };
}

const PROGRAMS_KEPT = 64;
const programs = new Map<string, { readonly stats: Stats; readonly program: Program }>();

/** The file's program, compiled again only if the file has changed. A net with errors is `check_failed`. */
export function loadNet(path: string): Program {
  const stats = reading(path, () => statSync(path));
  const key = resolve(path);
  const known = programs.get(key);
  if (known?.stats.ctimeMs === stats.ctimeMs && known.stats.size === stats.size) return known.program;
  const { program, diagnostics } = checkNetFile(path);
  if (!program) {
    const lines = diagnostics
      .slice(0, 5)
      .map((each) => `${path}:${each.line}:${each.column}: ${each.message}`);
    throw ainError("check_failed", lines.join("\n"), {
      fix: "Mend the net: `ain check` shows each error in it.",
    });
  }
  if (programs.size === PROGRAMS_KEPT) programs.clear();
  programs.set(key, { stats, program });
  return program;
}

function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw unreadable(path, cause as NodeJS.ErrnoException);
  }
}

function unreadable(path: string, cause: NodeJS.ErrnoException): CodedError {
  switch (cause.code) {
    case "ENOENT":
    case "ENOTDIR":
      return ainError("file_not_found", `${path} does not exist`, { cause });
    case "ERR_ENCODING_INVALID_ENCODED_DATA":
      return ainError("invalid_input", `${path} is not UTF-8 text`, { cause, fix: "Save it as UTF-8." });
    default:
      return ainError("invalid_argument", `${path} cannot be read (${cause.code})`, {
        cause,
        fix: "Name a file that you may read.",
      });
  }
}
