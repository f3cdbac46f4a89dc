import { format } from "@ain/lang/format";
import {
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  TextDocumentSyncKind,
  TextDocuments,
  type TextEdit,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { complete } from "./features/complete.js";
import { diagnosticsOf, quickFixes } from "./features/diagnostics.js";
import { hover } from "./features/hover.js";
import { definition, prepareRename, references, rename } from "./features/navigate.js";
import { type View, Workspace } from "./workspace.js";

/** Answers the Language Server Protocol on a connection, and starts it listening. */
export function serve(connection: Connection): void {
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(documents);

  /** A request about a document that is not open gets no answer. */
  function onView<Params extends { textDocument: { uri: string } }, Result>(
    answer: (view: View, params: Params) => Result,
  ): (params: Params) => Result | undefined {
    return (params) => {
      const document = documents.get(params.textDocument.uri);
      return document && answer(workspace.view(document), params);
    };
  }

  connection.onInitialize(({ workspaceFolders, rootUri, capabilities }) => {
    if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = [{ globPattern: "**/*.{flow,prompt,prompt.md}" }];
      connection.onInitialized(() => {
        void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
      });
    }
    workspace.folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    return {
      serverInfo: { name: "ain" },
      capabilities: {
        textDocumentSync: TextDocumentSyncKind.Incremental,
        completionProvider: { triggerCharacters: [".", "("] },
        hoverProvider: true,
        definitionProvider: true,
        referencesProvider: true,
        renameProvider: { prepareProvider: true },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
        documentFormattingProvider: true,
      },
    };
  });
  connection.onCompletion(onView((view, { position }) => complete(view, position, workspace)));
  connection.onHover(onView((view, { position }) => hover(view, position)));
  connection.onDefinition(onView((view, { position }) => definition(view, position)));
  connection.onReferences(onView((view, params) => references(view, params, workspace)));
  connection.onPrepareRename(onView((view, { position }) => prepareRename(view, position)));
  connection.onRenameRequest(onView((view, params) => rename(view, params, workspace)));
  connection.onCodeAction(onView((view, { range }) => quickFixes(view, range)));
  connection.onDocumentFormatting(onView(formatEdits));
  publishOnChange(connection, documents, workspace);
  documents.listen(connection);
  connection.listen();
}

function formatEdits({ document }: View): TextEdit[] {
  const source = document.getText();
  const { text } = format(source);
  if (text === undefined || text === source.replaceAll("\r\n", "\n")) return [];
  const range = { start: document.positionAt(0), end: document.positionAt(source.length) };
  return [{ range, newText: source.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text }];
}

function publishOnChange(
  connection: Connection,
  documents: TextDocuments<TextDocument>,
  workspace: Workspace,
): void {
  let timer: NodeJS.Timeout | undefined;

  function publish(): void {
    timer = undefined;
    for (const view of workspace.unpublished()) {
      const { uri, version } = view.document;
      void connection.sendDiagnostics({ uri, version, diagnostics: diagnosticsOf(view) }).catch(() => {});
    }
  }

  function changed(uri: string): void {
    workspace.forget(uri);
    // Edits that arrive together are checked once.
    timer ??= setTimeout(publish, 5);
  }

  documents.onDidChangeContent(({ document }) => changed(document.uri));
  documents.onDidClose(({ document: { uri } }) => {
    changed(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] }).catch(() => {});
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri } of changes) changed(uri);
  });
  connection.onShutdown(() => clearTimeout(timer));
}
