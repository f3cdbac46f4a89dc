/** Follows a folder: each save recompiles the flows that read the file. */
import { existsSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { compileFile } from "@ain/lang";
import { CodedError, type Diagnostic, thrownMessage } from "@ain/spec/model";
import { watch } from "chokidar";
import type { Flows } from "./flows.js";

/** Editors save in several steps, and a checkout changes many files. */
const SETTLE_MS = 50;
const EXCERPT_CHARACTERS = 400;

export interface Folder {
  /** The HTML files that it holds now. */
  readonly pages: ReadonlySet<string>;
  close(): Promise<void>;
}

/**
 * A flow is named by its path, extension and all. So the studio never takes up the runs of an app that shares its
 * store, and has a flow of the same name. With no `flows`, only the pages are followed.
 */
export async function followFolder(
  root: string,
  flows: Flows | undefined,
  onError: (error: unknown) => void,
): Promise<Folder> {
  const nameOf = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const isSkipped = (path: string): boolean => path !== root && /^(node_modules$|\.)/.test(basename(path));
  const isOwnFlow = (path: string): boolean =>
    path.endsWith(".flow") && !nameOf(path).split("/").some(isSkipped);
  /** By flow, the files that it read. A flow with errors may be missing one, so any change concerns it. */
  const reads = new Map<string, ReadonlySet<string> | "any">();
  const followed = new Set<string>();
  const changed = new Set<string>();
  const pages = new Set<string>();
  const watcher = watch(root, { ignored: (path) => !followed.has(path) && isSkipped(path) });

  async function compile(path: string, flows: Flows): Promise<void> {
    const name = nameOf(path);
    const { spec, diagnostics, sources } = compileFile(path, { library: true });
    const files = [...sources.keys()].map((file) => resolve(file));
    for (const file of files.filter((file) => !followed.has(file) && !isOwnFlow(file))) {
      followed.add(file);
      watcher.add(file);
    }
    const hasErrors = diagnostics.some(({ severity }) => severity === "error");
    if (!hasErrors) reads.set(path, new Set(files));
    if (!spec && !hasErrors) return flows.remove(name);
    if (spec) await flows.deploy(name, spec, dirname(path));
    const lines = new Map([...sources].map(([file, text]) => [file, text.split(/\r\n?|\n/)]));
    const shown = diagnostics.map(({ file = path, ...diagnostic }) => ({
      ...diagnostic,
      file: nameOf(file),
      excerpt: lines.get(file)?.[diagnostic.line - 1]?.slice(0, EXCERPT_CHARACTERS),
    }));
    await flows.show(name, spec, shown);
  }

  async function recompile(): Promise<void> {
    const saved = [...changed];
    changed.clear();
    if (!flows) return;
    const readers = [...reads].filter(
      ([, files]) => files === "any" || saved.some((file) => files.has(file)),
    );
    for (const path of new Set([...saved.filter(isOwnFlow), ...readers.map(([path]) => path)])) {
      reads.set(path, "any");
      if (existsSync(path)) {
        await compile(path, flows).catch((error) =>
          flows.show(nameOf(path), undefined, [unreadable(nameOf(path), error)]),
        );
      } else {
        reads.delete(path);
        flows.remove(nameOf(path));
      }
    }
  }

  let compiling = Promise.resolve();
  const compileChanges = (): Promise<void> => {
    compiling = compiling.then(recompile).catch(onError);
    return compiling;
  };
  const soon = setTimeout(compileChanges, SETTLE_MS);
  watcher.on("error", onError).on("all", (event, path) => {
    if (path.endsWith(".html")) pages[event === "unlink" ? "delete" : "add"](path);
    changed.add(path);
    soon.refresh();
  });
  await new Promise<void>((ready) => watcher.once("ready", ready));
  await compileChanges();
  return {
    pages,
    async close() {
      await watcher.close();
      clearTimeout(soon);
      await compiling;
    },
  };
}

function unreadable(file: string, error: unknown): Diagnostic {
  const { code, fix } = error instanceof CodedError ? error : { code: "internal_error", fix: undefined };
  const place = { line: 1, column: 1, end_line: 1, end_column: 1 };
  return { severity: "error", code, message: thrownMessage(error), fix, file, ...place };
}
