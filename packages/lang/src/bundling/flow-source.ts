import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Compiled, compile } from "../compile.js";
import { readSource } from "../compile-file.js";
import type { FlowSource } from "./module-text.js";

export interface ReadFlow extends Pick<Compiled, "diagnostics"> {
  /** Undefined if the flow has errors, or is only for other flows to import. */
  readonly source: FlowSource | undefined;
  readonly sources: ReadonlyMap<string, string>;
}

interface ReadOptions {
  readonly flow?: string | undefined;
  readonly library?: boolean;
  /** Told of each file before it is read, so that one which is missing is watched too. */
  readonly onFile?: (path: string) => void;
}

export function readFlow(path: string, { onFile, ...options }: ReadOptions = {}): ReadFlow {
  const sources = new Map<string, string>();
  const read = (file: string): string => {
    onFile?.(resolve(file));
    const text = readSource(file);
    sources.set(file, text);
    return text;
  };
  const { spec, diagnostics } = compile(read(path), { ...options, file: path, readFile: read });
  return { source: spec && { spec, path, read }, diagnostics, sources };
}

/** Git may have changed the file's line ends. */
export function holdsText(path: string, text: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8").replaceAll("\r\n", "\n") === text;
}
