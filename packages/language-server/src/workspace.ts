import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readSource } from "@ain/lang";
import { type Examined, examine, type LoadedFile, type Source, type Span } from "@ain/lang/tooling";
import { globSync } from "tinyglobby";
import type { Position, Range, TextDocuments } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";

/** A document as the compiler sees it, with its imports. */
export interface View extends Examined {
  readonly document: TextDocument;
  /** The paths that it tried to import. */
  readonly imported: ReadonlySet<string>;
  uriOf(file: LoadedFile): string;
}

function pathOf(uri: string): string | undefined {
  return uri.startsWith("file:") ? resolve(fileURLToPath(uri)) : undefined;
}

/** The protocol counts from 0, in UTF-16 units. */
export function rangeOf(source: Source, { start, end }: Span): Range {
  const positionOf = (offset: number): Position => {
    const line = source.position(offset).line - 1;
    return { line, character: offset - (source.lineStarts[line] ?? 0) };
  };
  return { start: positionOf(start), end: positionOf(end) };
}

export function offsetOf(source: Source, { line, character }: Position): number {
  return (source.lineStarts[line] ?? source.text.length) + Math.min(character, source.line(line + 1).length);
}

/** The open documents, in front of the files on disk. */
export class Workspace {
  folders: readonly string[] = [];
  readonly #documents: TextDocuments<TextDocument>;
  readonly #views = new Map<string, View>();
  readonly #published = new WeakSet<View>();

  constructor(documents: TextDocuments<TextDocument>) {
    this.#documents = documents;
  }

  view(document: TextDocument): View {
    const view = this.#views.get(document.uri) ?? this.examine(document);
    this.#views.set(document.uri, view);
    return view;
  }

  /** A fresh view, in which the files of `drafts`, by URI, have other text. */
  examine(document: TextDocument, drafts: ReadonlyMap<string, string> = new Map()): View {
    const imported = new Set<string>();
    const readFile = (path: string): string => {
      imported.add(resolve(path));
      const uri = this.#uriOf(path);
      return withBomAsSpace(drafts.get(uri) ?? this.#documents.get(uri)?.getText() ?? readSource(path));
    };
    const text = withBomAsSpace(drafts.get(document.uri) ?? document.getText());
    const examined = examine(text, { file: pathOf(document.uri), readFile, library: true });
    const uriOf = (file: LoadedFile): string =>
      file === examined.program.main ? document.uri : this.#uriOf(file.source.file ?? "");
    return { ...examined, document, imported, uriOf };
  }

  /** Drops what was known of a file, and of the documents that import it. */
  forget(uri: string): void {
    const path = pathOf(uri) ?? "";
    for (const [key, view] of this.#views)
      if (key === uri || view.imported.has(path)) this.#views.delete(key);
  }

  /** The views that have changed since this was last asked. */
  unpublished(): View[] {
    const fresh = this.#documents
      .all()
      .map((document) => this.view(document))
      .filter((view) => !this.#published.has(view));
    for (const view of fresh) this.#published.add(view);
    return fresh;
  }

  /** Every flow file that is open or in a folder of the workspace, and that imports something. */
  importers(): TextDocument[] {
    const paths = this.folders
      .flatMap((folder) => pathOf(folder) ?? [])
      .flatMap((cwd) => globSync("**/*.flow", { cwd, absolute: true, ignore: ["**/node_modules/**"] }));
    const closed = paths.filter((path) => !this.#documents.get(this.#uriOf(path))).flatMap(onDisk);
    return [...this.#documents.all(), ...closed].filter((document) => document.getText().includes("import"));
  }

  /** Editors spell one path in several ways, and know an open file only by their own. */
  #uriOf(path: string): string {
    return this.#documents.keys().find((uri) => pathOf(uri) === resolve(path)) ?? pathToFileURL(path).href;
  }
}

/** The compiler drops a byte order mark, which would shift the columns of the first line. */
function withBomAsSpace(text: string): string {
  return text.replace(/^\uFEFF/, " ");
}

function onDisk(path: string): TextDocument[] {
  try {
    return [TextDocument.create(pathToFileURL(path).href, "ainet-flow", 0, readSource(path))];
  } catch {
    // A file that cannot be read cannot be compiled either, so it uses no name.
    return [];
  }
}
