import type { Diagnostic } from "@ain/spec/model";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { highlighting } from "./highlighting.js";

interface Props {
  readonly label: string;
  readonly initial: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly onChange: (source: string) => void;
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

export function Editor({ label, initial, diagnostics, onChange }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current ?? undefined,
      doc: initial,
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        highlighting,
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
      ],
    });
    return () => view.current?.destroy();
  }, [label, initial, onChange]);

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

  return (
    <>
      <div class="editor" ref={parent} />
      <Diagnostics diagnostics={diagnostics} />
    </>
  );
}
