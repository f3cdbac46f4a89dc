import { worstCase } from "@ain/check";
import { compile } from "@ain/lang";
import type { FlowSpec, RunEvent } from "@ain/spec";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Editor } from "../editor/editor.js";
import { Viewer } from "../trace/viewer.js";
import { useTask } from "../use-task.js";
import { mockRun } from "./mock-host.js";

function worstCaseOf(spec: FlowSpec): string {
  const { steps, usd } = worstCase(spec);
  return `Worst case: ${steps ?? "unbounded"} steps, ${usd === null ? "cost not bounded" : `$${usd.toFixed(4)}`}`;
}

/** An editor with live diagnostics, and a mock run in the trace viewer. */
export function FlowLab({ source }: { source: string }): VNode {
  const [text, setText] = useState(source);
  const { spec, diagnostics } = useMemo(() => compile(text), [text]);
  const { value: events, problem, start } = useTask<readonly RunEvent[]>();
  return (
    <>
      <Editor label="The flow's source" initial={source} diagnostics={diagnostics} onChange={setText} />
      <div class="toolbar">
        <button type="button" class="primary" disabled={!spec} onClick={() => spec && start(mockRun(spec))}>
          Run
        </button>
        {events && (
          <button type="button" onClick={() => start(Promise.resolve(undefined))}>
            Close the run
          </button>
        )}
        <output>{spec ? worstCaseOf(spec) : "A flow with errors cannot run."}</output>
      </div>
      {problem && <p class="problem">{problem}</p>}
      {events && <Viewer events={events} />}
    </>
  );
}
