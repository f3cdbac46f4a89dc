import { compile } from "@ain/lang";
import type { FinishEvent, FlowSpec, RunEvent, RunResult } from "@ain/spec/model";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Editor } from "../editor/editor.js";
import { useSource } from "../editor/use-source.js";
import { inWorker } from "../in-worker.js";
import { Running } from "../running.js";
import { useTask } from "../use-task.js";
import { LimitNote } from "./limit-note.js";
import type { Decisions } from "./mock-host.js";

const MOST_LINES = 80;

const short = (hash: string): VNode => <code>{hash.slice(0, 12)}</code>;
const finishOf = (journal: readonly RunEvent[]): FinishEvent | undefined =>
  journal.findLast((event) => event.type === "finish");

function noteOn(event: RunEvent): string {
  if (event.type === "effect")
    return `intent: ${event.effect}${event.attempt ? `, attempt ${event.attempt}` : ""}`;
  if (event.type === "result")
    return event.source === "user" ? "as you said" : event.usd ? `$${event.usd}` : "";
  if (event.type === "cancel")
    return event.in_doubt ? "lost, and in doubt" : `lost, booked at $${event.usd ?? 0}`;
  if (event.type === "send") return `→ ${event.to ?? "its scope"}`;
  if (event.type === "error" || event.type === "fail") return event.error.code;
  return event.type === "finish" ? (event.error?.code ?? event.status) : "";
}

function Line({ event }: { event: RunEvent }): VNode {
  return (
    <>
      <b>{event.type}</b> {"id" in event && event.id} <span class="muted">{noteOn(event)}</span>
    </>
  );
}

interface VerdictProps {
  readonly whole: readonly RunEvent[];
  readonly resumed: readonly RunEvent[];
  readonly onRule: (decisions: Decisions) => void;
}

function Verdict({ whole, resumed, onRule }: VerdictProps): VNode | null {
  const [before, after] = [finishOf(whole), finishOf(resumed)];
  const [doubt] = after?.in_doubt ?? [];
  if (doubt) {
    const result = whole.filter((event) => event.type === "result").find(({ id }) => id === doubt.id);
    return (
      <div class="toolbar verdict">
        <span>
          Did <code>{doubt.effect}</code> happen?
        </span>
        <button type="button" onClick={() => onRule({ answers: { [doubt.id]: result?.value ?? null } })}>
          Yes: here is its result
        </button>
        <button type="button" onClick={() => onRule({ retry: [doubt.id] })}>
          No: send it again
        </button>
      </div>
    );
  }
  if (!before || !after) return null;
  return (
    <p class="verdict">
      The run is {after.status}, on {after.state_hash === before.state_hash ? "the same" : "another"} hash:{" "}
      {short(after.state_hash)}. It cost ${after.ledger.usd}, against ${before.ledger.usd} with no crash.
    </p>
  );
}

function Crash({ whole }: { whole: readonly RunEvent[] }): VNode {
  const group = useId();
  const [kept, setKept] = useState(2);
  const { value: resumed, problem, isRunning, start, clear } = useTask<readonly RunEvent[]>();
  const replayed = useTask<RunResult>();
  const cut = (lines: number): void => {
    setKept(lines);
    clear();
    replayed.clear();
  };
  const resume = (journal: readonly RunEvent[], decisions?: Decisions): void => {
    replayed.clear();
    start((signal) => inWorker(signal, "resume", journal, decisions));
  };
  return (
    <>
      <fieldset class="journal" aria-label="The last line that reached the disk">
        {whole
          .slice(0, resumed ? kept : -1)
          .slice(0, MOST_LINES)
          .map((event, index) => (
            <label key={index} class="line" data-fate={index < kept ? "kept" : "lost"}>
              <input type="radio" name={group} checked={index + 1 === kept} onChange={() => cut(index + 1)} />
              <Line event={event} />
            </label>
          ))}
        {resumed?.slice(kept, kept + MOST_LINES).map((event, index) => (
          <div key={index} class="line" data-fate="new">
            <Line event={event} />
          </div>
        ))}
      </fieldset>
      {resumed && (
        <Verdict whole={whole} resumed={resumed} onRule={(decisions) => resume(resumed, decisions)} />
      )}
      {(problem ?? replayed.problem) && <p class="problem">{problem ?? replayed.problem}</p>}
      <div class="toolbar">
        <button
          type="button"
          class="primary"
          disabled={!!resumed}
          onClick={() => resume(whole.slice(0, kept))}
        >
          Kill here, and resume
        </button>
        <button
          type="button"
          disabled={isRunning}
          onClick={() => replayed.start((signal) => inWorker(signal, "replay", resumed ?? whole))}
        >
          Replay
        </button>
        <button type="button" onClick={() => cut(kept)}>
          Reset
        </button>
        <output>{replayed.value && <>Replayed to {short(replayed.value.state_hash)}</>}</output>
      </div>
      {(isRunning || replayed.isRunning) && <Running onStop={() => cut(kept)} />}
    </>
  );
}

function WholeRun({ spec }: { spec: FlowSpec }): VNode {
  const { value: whole, problem, isRunning, start, clear } = useTask<readonly RunEvent[]>();
  const run = (): void => start((signal) => inWorker(signal, "mockRun", spec));
  useLayoutEffect(run, [spec, start]);
  if (isRunning) return <Running onStop={clear} />;
  if (problem) return <p class="problem">{problem}</p>;
  return whole ? (
    <>
      <LimitNote events={whole} />
      <Crash whole={whole} />
    </>
  ) : (
    <div class="toolbar">
      <button type="button" class="primary" onClick={run}>
        Run
      </button>
    </div>
  );
}

/** Cuts a run's journal after any line, and lets a fresh engine go on from what is left. */
export function CrashLab({ original }: { original: string }): VNode {
  const source = useSource(original);
  const { spec, diagnostics } = useMemo(() => compile(source.text), [source.text]);
  return (
    <>
      <Editor label="The flow's source" source={source} diagnostics={diagnostics} />
      {spec && <WholeRun key={source.text} spec={spec} />}
    </>
  );
}
