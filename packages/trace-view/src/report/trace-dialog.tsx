import { decodeJournal } from "@ain/journal/codec";
import type { FlowSpec } from "@ain/spec/model";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { mountViewer } from "../viewer.js";

export interface OpenTrace {
  readonly title: string;
  readonly journal: string;
  readonly spec: FlowSpec;
}

/** The trace viewer, over the report. */
export function TraceDialog({ trace, onClose }: { trace: OpenTrace; onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    const events = decodeJournal(trace.journal).map((event) =>
      event.type === "start" ? { ...event, spec: trace.spec } : event,
    );
    const viewer = mountViewer(stage.current as HTMLElement, events);
    viewer.focus();
    return viewer.unmount;
  }, [trace]);
  // The viewer takes Escape for itself.
  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key === "Escape") dialog.current?.close();
  };
  return (
    <dialog
      class="ain-trace"
      ref={dialog}
      aria-label={trace.title}
      onClose={onClose}
      onKeyDownCapture={closeOnEscape}
    >
      <header class="ain-viewer">
        <h2>{trace.title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      <div ref={stage} />
    </dialog>
  );
}
