import type { Diagnostic } from "@ain/spec/model";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { highlighting } from "./highlighting.js";
import type { Source } from "./use-source.js";

interface Props {
  readonly label: string;
  readonly source: Source;
  readonly diagnostics: readonly Diagnostic[];
}

/** A diagnostic counts code points, and the editor UTF-16 units. */
function offsetOf(text: Text, line: number, column: number): number {
  const row = text.line(Math.min(line, text.lines));
  return row.from + [...row.text].slice(0, column - 1).join("").length;
}

function Diagnostics({ diagnostics }: Pick<Props, "diagnostics">): VNode {
  return (
    <ul class="diagnostics" aria-live="polite">
      {diagnostics.map(({ severity, code, line, column, message, fix }) => (
        <li key={`${line}:${column} ${message}`} data-severity={severity}>
          <code>
            {code} {line}:{column}
          </code>{" "}
          {message} {fix && <span class="muted">{fix}</span>}
        </li>
      ))}
    </ul>
  );
}

export function Editor({ label, source: { original, text, setText }, diagnostics }: Props): VNode {
  const initial = useRef(text);
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current ?? undefined,
      doc: initial.current,
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        highlighting,
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && setText(state.doc.toString())),
      ],
    });
    return () => view.current?.destroy();
  }, [label, setText]);

  useLayoutEffect(() => {
    if (!view.current) return;
    const { state } = view.current;
    const marks = diagnostics.map(({ severity, message, line, column, end_line, end_column }) => ({
      severity,
      message,
      from: offsetOf(state.doc, line, column),
      to: offsetOf(state.doc, end_line, end_column),
    }));
    view.current.dispatch(setDiagnostics(state, marks));
  }, [diagnostics]);

  const restore = (): void => {
    view.current?.dispatch({ changes: { from: 0, to: text.length, insert: original } });
    view.current?.focus();
  };
  return (
    <>
      <div class="editor" ref={parent} />
      {text !== original && (
        <button type="button" class="restore" onClick={restore}>
          Restore the original
        </button>
      )}
      <Diagnostics diagnostics={diagnostics} />
    </>
  );
}
