import { type LoadedFile, tokenize } from "@ain/lang/tooling";
import {
  type Location,
  LSPErrorCodes,
  type Position,
  type Range,
  type ReferenceParams,
  type RenameParams,
  ResponseError,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Definition, Mention } from "../names/mention.js";
import { mentionAt, namesOf } from "../names/mentions.js";
import { offsetOf, rangeOf, type View, type Workspace } from "../workspace.js";

function mentionOf(view: View, position: Position): Mention | undefined {
  return mentionAt(view, offsetOf(view.program.main.source, position));
}

function locationOf(view: View, file: LoadedFile, name: Mention["name"]): Location {
  return { uri: view.uriOf(file), range: rangeOf(file.source, name) };
}

export function definition(view: View, position: Position): Location | undefined {
  const found = mentionOf(view, position)?.definition;
  return found && locationOf(view, found.file, found.name);
}

/** Tells one definition from another across views, each of which has parsed the files for itself. */
function identityOf(view: View, { sort, file, name }: Definition): string {
  return `${sort} ${name.start} ${view.uriOf(file)}`;
}

/** The views in which a definition can be used: this one, and those of the files that import its file. */
function viewsOf(view: View, target: Definition, workspace: Workspace): View[] {
  if (["agent", "member", "variable", "state", "port"].includes(target.sort)) return [view];
  const others = workspace.importers().filter(({ uri }) => uri !== view.document.uri);
  const sees = (other: View): boolean =>
    other.program.files.some((file) => other.uriOf(file) === view.uriOf(target.file));
  return [view, ...others.map((document) => workspace.examine(document)).filter(sees)];
}

function usesOf(view: View, target: Definition, views: readonly View[]): (Location & { file: LoadedFile })[] {
  const identity = identityOf(view, target);
  const uses = views.flatMap((each) =>
    namesOf(each)
      .mentions.filter(
        ({ definition }) =>
          definition?.name.text === target.name.text && identityOf(each, definition) === identity,
      )
      .map(({ around: { file }, name }) => ({ ...locationOf(each, file, name), file })),
  );
  return [...new Map(uses.map((use) => [`${use.uri} ${JSON.stringify(use.range)}`, use])).values()];
}

export function references(
  view: View,
  { position, context }: ReferenceParams,
  workspace: Workspace,
): Location[] {
  const target = mentionOf(view, position)?.definition;
  if (!target) return [];
  const declaration = JSON.stringify(locationOf(view, target.file, target.name));
  return usesOf(view, target, viewsOf(view, target, workspace))
    .map(({ uri, range }) => ({ uri, range }))
    .filter((location) => context.includeDeclaration || JSON.stringify(location) !== declaration);
}

function refuse(message: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}

function renameable(view: View, position: Position): Mention & { definition: Definition } {
  const mention = mentionOf(view, position);
  const { definition } = mention ?? {};
  // Ports and members become fields of messages and names of outputs, which are matched by their spelling.
  if (!mention || !definition || definition.sort === "port" || definition.sort === "member") {
    refuse("Only declarations, agents, parameters and variables can be renamed.");
  }
  const { node } = definition;
  if ((node.node === "kind" && node.module) || (node.node === "effect" && node.via?.text === "module")) {
    refuse(`\`${node.name.text}\` is also the name of its module's export. Rename both by hand.`);
  }
  return { ...mention, definition };
}

export function prepareRename(view: View, position: Position): Range {
  return rangeOf(view.program.main.source, renameable(view, position).name);
}

export function rename(view: View, { position, newName }: RenameParams, workspace: Workspace): WorkspaceEdit {
  const target = renameable(view, position).definition;
  const tokens = tokenize(newName, []);
  if (!tokens.isWord(0) || tokens.slice(0) !== newName) refuse(`\`${newName}\` is not a name.`);
  const views = viewsOf(view, target, workspace);
  if (
    views.some(({ program }) =>
      program.files.some(({ faults }) => faults.some(({ code }) => code === "E-PARSE-01")),
    )
  ) {
    refuse("Mend the syntax errors first: a statement that does not parse may use the name.");
  }
  const changes: Record<string, TextEdit[]> = {};
  const texts = new Map<string, string>();
  for (const { uri, range, file } of usesOf(view, target, views)) {
    changes[uri] ??= [];
    changes[uri].push({ range, newText: newName });
    texts.set(uri, file.source.text);
  }
  const drafts = new Map([...texts].map(([uri, text]) => [uri, edited(text, changes[uri] ?? [])]));
  if (views.some((each) => meaningOf(each) !== meaningOf(workspace.examine(each.document, drafts)))) {
    refuse(`\`${newName}\` is taken, or would change what another name refers to.`);
  }
  return { changes };
}

function edited(text: string, edits: TextEdit[]): string {
  return TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);
}

/** What a rename must not change: the faults, and which names share a definition. */
function meaningOf(view: View): string {
  const numbers = new Map<unknown, number>();
  const links = namesOf(view).mentions.map(({ definition }) => {
    if (!numbers.has(definition?.name)) numbers.set(definition?.name, numbers.size);
    return numbers.get(definition?.name);
  });
  return JSON.stringify([links, view.program.files.map(({ faults }) => faults.map(({ code }) => code))]);
}
