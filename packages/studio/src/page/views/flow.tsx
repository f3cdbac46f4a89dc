/** A flow's page. A run that is started here is shown here, so that editing, running and watching need one screen. */
import type { RunInfo } from "@ain/server";
import { type Json, type JsonSchema, typeSchema } from "@ain/spec/model";
import { plural } from "@ain/trace-view/parts";
import type { VNode } from "preact";
import { type FlowDetail, type FlowSummary, type ListedRun, type Mode, OWNER } from "../../protocol.js";
import { path, post } from "../api/client.js";
import { useKept, useLoaded } from "../api/hooks.js";
import { isFinal, type LiveRun, useRun } from "../api/live-run.js";
import { SchemaForm } from "../forms/form.js";
import { Badge, Heading, Panel, Trouble } from "../marks.js";
import { useMessages } from "../parts/conversation.js";
import { Bounds, Diagnostics, Refusal } from "../parts/flow-facts.js";
import { RunGraph, SpecGraph } from "../parts/graph.js";
import { RunTable } from "../parts/lists.js";
import { RunPanel } from "../parts/run-panel.js";
import { linkTo, linkWith, type Query, setQuery } from "../place.js";
import { Chat } from "./chat.js";

interface StartProps {
  readonly flow: FlowDetail;
  readonly mode: Mode;
}

const mainOf = ({ spec }: FlowDetail) => spec?.flows.find(({ name }) => name === spec.main);
const cannotRun = ({ errors, refusal }: FlowDetail): boolean => errors > 0 || refusal !== undefined;

function inputSchemaOf(flow: FlowDetail): JsonSchema {
  const type = mainOf(flow)?.in?.type;
  return flow.spec && type ? typeSchema(type, flow.spec) : { type: "null" };
}

async function start(flow: FlowDetail, input: Json, thread?: string): Promise<void> {
  const { id } = await post<RunInfo>(path`/api/flows/${flow.name}/runs`, {
    ...(mainOf(flow)?.in && { input }),
    thread,
  });
  setQuery({ run: id });
}

function InputPanel({ flow, mode }: StartProps): VNode {
  return (
    <Panel title="Input" class="start">
      <div class="sheet">
        <Refusal refusal={flow.refusal} />
        {!mainOf(flow)?.in && <p class="muted">This flow takes no input.</p>}
        <SchemaForm
          {...{ name: flow.name, label: "Input", schema: inputSchemaOf(flow), isDisabled: cannotRun(flow) }}
          submit={mode === "real" ? "Run for real" : "Run mocked"}
          onSubmit={(input) => start(flow, input)}
        />
      </div>
    </Panel>
  );
}

/** Each mode has its own thread, so that a real model never remembers what a mock made up. */
function ChatPanel({ flow, mode }: StartProps): VNode {
  const newThread = (): string => `chat-${crypto.randomUUID().slice(0, 8)}`;
  const [thread, setThread] = useKept(`thread ${mode} ${flow.name}`, newThread());
  const { data, problem } = useMessages(thread, OWNER);
  const restart = (): void => {
    setThread(newThread());
    setQuery({ run: undefined });
  };
  const send = (input: Json): Promise<void> => {
    setThread(thread);
    return start(flow, input, thread);
  };
  return (
    <Panel
      title="Chat"
      class="chat"
      extra={
        <>
          <Badge of={mode} />
          <button type="button" class="more" onClick={restart}>
            New thread
          </button>
        </>
      }
    >
      {(flow.refusal || problem) && (
        <div class="foot">
          <Refusal refusal={flow.refusal} />
          <Trouble problem={problem} />
        </div>
      )}
      <Chat
        name={flow.name}
        schema={inputSchemaOf(flow)}
        messages={data?.messages ?? []}
        isDisabled={cannotRun(flow)}
        onSend={send}
      />
    </Panel>
  );
}

function RecentRuns({ name, shown }: { name: string; shown: RunInfo | undefined }): VNode | null {
  const { data } = useLoaded<{ runs: ListedRun[] }>(path`/studio/runs?limit=5&flow=${name}`, 1000);
  if (!data?.runs.length) return null;
  return (
    <Panel
      title="Recent runs"
      class="recent"
      extra={
        <a class="aside" href={linkTo(["runs"], { flow: name })}>
          All runs
        </a>
      }
    >
      <RunTable
        runs={data.runs.map((run) => (run.id === shown?.id ? { ...run, ...shown } : run))}
        chosen={{ id: shown?.id }}
      />
    </Panel>
  );
}

/** A run that is over gives way to the flow as soon as that is edited. */
function Stage({ flow: { spec, worstCase }, live }: { flow: FlowDetail; live: LiveRun | undefined }): VNode {
  const recording = live && !(live.isOutdated && isFinal(live.run.status)) && live.recording;
  const extra = recording && live.isOutdated && (
    <span class="muted">
      As this run has it. <a href={linkWith({ run: undefined })}>Show the edited flow</a>
    </span>
  );
  return (
    <Panel title="Graph" class="picture" extra={extra}>
      {recording ? (
        <RunGraph recording={recording} />
      ) : spec ? (
        <SpecGraph spec={spec} />
      ) : (
        <p class="empty">The graph comes once the flow checks clean.</p>
      )}
      {worstCase && <Bounds worstCase={worstCase} />}
    </Panel>
  );
}

export function FlowView({
  summary,
  mode,
  query,
}: {
  summary: FlowSummary;
  mode: Mode;
  query: Query;
}): VNode {
  const { name, version } = summary;
  const { data: flow, problem } = useLoaded<FlowDetail>(
    path`/studio/flows/${name}?version=${version}`,
    Infinity,
  );
  const { live, problem: runProblem } = useRun(query.run);
  if (!flow) return <Trouble problem={problem} />;
  const run = live && <RunPanel key={live.run.id} live={live} isBrief={flow.isChat} />;
  return (
    <>
      <Heading title={flow.spec?.main ?? name}>
        <span class="muted mono">{name}</span>
        <span class="mark" data-of={flow.errors > 0 ? "failed" : "done"}>
          {flow.errors > 0 ? plural(flow.errors, "error") : "checks clean"}
        </span>
        <span class="muted">{mainOf(flow)?.description}</span>
      </Heading>
      <div class="bench">
        <div class="stack">
          <Diagnostics flow={flow} />
          <Stage flow={flow} live={live} />
          {flow.isChat ? run : <RecentRuns name={name} shown={live?.run} />}
        </div>
        <div class="stack">
          {flow.spec &&
            (flow.isChat ? (
              <ChatPanel key={mode} flow={flow} mode={mode} />
            ) : (
              <InputPanel flow={flow} mode={mode} />
            ))}
          <Trouble problem={runProblem} />
          {!flow.isChat && run}
        </div>
      </div>
    </>
  );
}
