import { worstCase } from "@ain/check";
import { compile } from "@ain/lang";
import type { FlowSpec, RunEvent } from "@ain/spec";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Editor } from "../editor/editor.js";
import { useSource } from "../editor/use-source.js";
import { inWorker } from "../in-worker.js";
import { Running } from "../running.js";
import { Viewer } from "../trace/viewer.js";
import { useTask } from "../use-task.js";
import { LimitNote } from "./limit-note.js";

function worstCaseOf(spec: FlowSpec): string {
  const { steps, usd } = worstCase(spec);
  return `Worst case: ${steps ?? "unbounded"} steps, ${usd === null ? "cost not bounded" : `$${usd.toFixed(4)}`}`;
}

/** An editor with live diagnostics, and a mock run in the trace viewer. */
export function FlowLab({ original }: { original: string }): VNode {
  const source = useSource(original);
  const { spec, diagnostics } = useMemo(() => compile(source.text), [source.text]);
  const { value: events, problem, isRunning, start, clear } = useTask<readonly RunEvent[]>();
  useLayoutEffect(clear, [source.text]);
  return (
    <>
      <Editor label="The flow's source" source={source} diagnostics={diagnostics} />
      <div class="toolbar">
        <button
          type="button"
          class="primary"
          disabled={!spec}
          onClick={() => spec && start((signal) => inWorker(signal, "mockRun", spec))}
        >
          Run
        </button>
        {events && (
          <button type="button" onClick={clear}>
            Close the run
          </button>
        )}
        <output>{spec ? worstCaseOf(spec) : "A flow with errors cannot run."}</output>
      </div>
      {problem && <p class="problem">{problem}</p>}
      {isRunning && <Running onStop={clear} />}
      {events && <LimitNote events={events} />}
      {events && <Viewer events={events} />}
    </>
  );
}
