import { decodeJournal } from "@ain/journal/codec";
import { compile } from "@ain/lang";
import { isRecord, type RunEvent } from "@ain/spec/model";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import research from "../../../examples/research.flow";
import { attempt } from "../attempt.js";
import { inWorker } from "../in-worker.js";
import { useTask } from "../use-task.js";
import { Viewer } from "./viewer.js";

interface Opened {
  readonly name: string;
  readonly events: readonly RunEvent[];
}

/** A trace is one JSON document with `events`. Anything else is for the journal's reader to take or refuse. */
async function openFile(file: File): Promise<Opened> {
  const text = await file.text();
  const { value: trace } = attempt((): unknown => JSON.parse(text));
  const events =
    isRecord(trace) && Array.isArray(trace.events) ? trace.events : decodeJournal(text, file.name);
  return { name: file.name, events };
}

async function openExample(signal: AbortSignal): Promise<Opened> {
  const { spec } = compile(research);
  if (!spec) throw new Error("The example does not compile.");
  return {
    name: "research.flow, run just now on mock models",
    events: await inWorker(signal, "mockRun", spec),
  };
}

export function TracePage(): VNode {
  const { value: opened, problem, start: show } = useTask<Opened>();
  useEffect(() => show(openExample), [show]);
  return (
    <>
      <div class="toolbar">
        <label class="button primary">
          Open a journal or a trace
          <input
            type="file"
            onChange={({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (file) show(() => openFile(file));
              currentTarget.value = "";
            }}
          />
        </label>
        <button type="button" onClick={() => show(openExample)}>
          The example
        </button>
        <span>{opened?.name}</span>
        <output>Your file stays in this browser.</output>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {opened && <Viewer events={opened.events} />}
    </>
  );
}
