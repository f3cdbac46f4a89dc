import { limits, thrownMessage } from "@ain/spec/model";
import { dirname, isAbsolute, join, resolve } from "pathe";
import { fault, quote } from "../text/fault.js";
import { Source } from "../text/source.js";
import type { Import, Include, Prompt } from "./ast.js";
import { type Parsed, parse } from "./parse.js";
import { parsePrompt } from "./prompt.js";

/** The text of a file. It returns undefined, or throws, if there is none. */
export type ReadFile = (path: string) => string | undefined;

export interface LoadedFile extends Parsed {
  /** Its folder, as seen from the folder of the main file. */
  readonly folder: string;
}

export interface SourceFiles {
  readonly main: LoadedFile;
  /** Each once, and after those that it imports. */
  readonly files: readonly LoadedFile[];
  /** Some import could not be read, so any unknown name may have been declared there. */
  readonly isPartial: boolean;
}

// Otherwise a stranger's flow could have any file shown in its diagnostics, or sent to a model.
const flowFiles = {
  ending: /\.flow$/,
  reason: "only `.flow` files can be imported",
  fix: "Give the file's whole name.",
};
const promptFiles = {
  ending: /\.prompt(\.md)?$/,
  reason: "only `.prompt` and `.prompt.md` files can be included",
  fix: "Rename the file, so that its name ends in one of those.",
};

export function relativeTo(folder: string, path: string): string {
  return isAbsolute(path) ? path : join(folder, path);
}

export function loadFiles(source: Source, readFile: ReadFile | undefined): SourceFiles {
  const files: LoadedFile[] = [];
  const seen = new Set<string>();
  const prompts = new Map<string, Prompt | undefined>();
  const chain: string[] = [];
  let isPartial = false;

  function load(each: Source, folder: string): LoadedFile {
    const file = { ...parse(each), folder };
    chain.push(each.file ?? "");
    for (const statement of file.imports) follow(statement, file);
    chain.pop();
    for (const each of file.includes) each.prompt = include(each, file);
    files.push(file);
    return file;
  }

  function follow({ path }: Import, importer: LoadedFile): void {
    const refuse = (message: string, fix: string): unknown =>
      importer.faults.push(fault("E-IMPORT", path, message, { fix }));
    const target = relativeTo(dirname(importer.source.file ?? ""), path.text);
    const cycleStart = chain.findIndex((name) => resolve(name) === resolve(target));
    if (cycleStart >= 0) {
      const cycle = [...chain.slice(cycleStart), target].join(" -> ");
      refuse(
        `the import of ${quote(path.text)} is circular: ${cycle}`,
        "Move what both files need into a third.",
      );
    } else if (!seen.has(resolve(target))) {
      const text = read(target, flowFiles);
      if (typeof text === "string") {
        seen.add(resolve(target));
        load(new Source(text, target), dirname(relativeTo(importer.folder, path.text)));
      } else {
        isPartial = true;
        refuse(`cannot import ${quote(path.text)}: ${text.reason}`, text.fix);
      }
    }
  }

  function include({ path }: Include, includer: LoadedFile): Prompt | undefined {
    const target = relativeTo(dirname(includer.source.file ?? ""), path.text);
    if (prompts.has(resolve(target))) return prompts.get(resolve(target));
    const content = read(target, promptFiles);
    if (typeof content !== "string") {
      const message = `cannot include ${quote(path.text)}: ${content.reason}`;
      includer.faults.push(fault("E-IMPORT", path, message, { fix: content.fix }));
      return undefined;
    }
    const file = parsePrompt(new Source(content, target));
    files.push({ ...file, folder: includer.folder });
    const prompt = file.text && { source: file.source, text: file.text };
    prompts.set(resolve(target), prompt);
    return prompt;
  }

  function read(
    target: string,
    { ending, ...otherwise }: typeof flowFiles,
  ): string | { reason: string; fix: string } {
    if (!ending.test(target)) return otherwise;
    if (!readFile)
      return { reason: "the compiler has no access to files", fix: "Pass `readFile`, or use `compileFile`." };
    if (chain.length > limits.sourceDepth) {
      return {
        reason: `imports are nested more than ${limits.sourceDepth} deep`,
        fix: "Import it from a file higher up.",
      };
    }
    const fix = "Check the path. It is relative to the file that names it.";
    try {
      return readFile(target) ?? { reason: "no such file", fix };
    } catch (error) {
      return { reason: thrownMessage(error), fix };
    }
  }

  const main = load(source, ".");
  return { main, files, isPartial };
}
