import type { Json, ResumeEvent, RunEvent } from "@ain/spec/model";
import type { VNode } from "preact";
import { isGone, mainFlow } from "../flow/outline.js";
import { Facts, Section } from "../parts/controls.js";
import { Folded, Text, Value } from "../parts/value.js";
import { attemptAt, type Call, isSettlement } from "../run/calls.js";
import type { Recording } from "../run/recording.js";
import { specOf } from "../run/start.js";
import { showDuration, showTime, summaryOf } from "../run/wording.js";
import { CallDetail, Failure } from "./call-detail.js";
import { TypeTag } from "./labels.js";
import { Outcome } from "./outcome.js";
import type { PanelProps } from "./player.js";

function lastCallOf({ calls }: Recording, visit: string): Call | undefined {
  let count = 0;
  while (calls.has(`${visit}:${count}`)) count++;
  return calls.get(`${visit}:${count - 1}`);
}

function Titled({ title, value }: { title: string; value: Json | undefined }): VNode | null {
  return value === undefined ? null : (
    <Section title={title}>
      <Value value={value} />
    </Section>
  );
}

type DetailProps<Event = RunEvent> = PanelProps & { readonly event: Event };

function Resumed({ event, recording, player }: DetailProps<ResumeEvent>): VNode {
  const { retry, migrate, budget, models } = event;
  const before = specOf(recording.events.slice(0, player.position));
  const after = migrate?.spec ?? before;
  const onlyIn = (one: typeof before, other: typeof before): string | undefined => {
    const shared = new Set(mainFlow(other)?.agents.map(({ name }) => name));
    return mainFlow(one)
      ?.agents.flatMap(({ name }) => (shared.has(name) ? [] : name))
      .join(", ");
  };
  return (
    <>
      <Facts
        facts={{
          Resumed: showTime(event.at),
          Flow: migrate && "edited, and followed from here on",
          "New agents": onlyIn(after, before),
          "Agents gone": onlyIn(before, after),
          Retries: retry?.join("\n"),
        }}
      />
      <Titled title="Budget" value={budget as Json | undefined} />
      <Titled title="Models" value={models} />
    </>
  );
}

function Detail({ event, ...props }: DetailProps): VNode {
  const { recording, player } = props;
  const { position } = player;
  const call = "id" in event ? recording.calls.get(event.id) : undefined;
  if (call && (event.type === "effect" || isSettlement(event))) {
    return <CallDetail call={call} attempt={attemptAt(call, position)} select={player.select} />;
  }
  switch (event.type) {
    case "start":
      return (
        <>
          <Facts facts={{ Flow: event.spec.main, Run: event.run_id, Began: showTime(event.at) }} />
          <Titled title="Input" value={event.input} />
          <Titled title="Variables carried over" value={event.carried?.state} />
        </>
      );
    case "resume":
      return <Resumed event={event} {...props} />;
    case "send":
      return (
        <>
          <Facts facts={{ Port: event.port, To: event.to ?? "its scope" }} />
          <Titled title="Message" value={event.value} />
          <Titled title="Variables set" value={event.set} />
          <Titled title="Added to variables" value={event.added} />
          <Titled title="New state" value={event.state} />
        </>
      );
    case "fail": {
      const last = lastCallOf(recording, event.id);
      return (
        <>
          <Failure error={event.error} />
          {last && (
            <Section title="Its last call">
              <CallDetail call={last} attempt={attemptAt(last, position)} select={player.select} />
            </Section>
          )}
        </>
      );
    }
    case "finish":
      return (
        <>
          {event.error && <Failure error={event.error} />}
          <Outcome finish={event} />
        </>
      );
    default: {
      const next = call?.attempts.find(({ opened }) => opened > position);
      return (
        <>
          <Text text={summaryOf(event, recording.calls)} />
          {call && next && (
            <Section title="The attempt that followed">
              <CallDetail call={call} attempt={next} select={player.select} />
            </Section>
          )}
        </>
      );
    }
  }
}

export function Inspector(props: PanelProps): VNode {
  const { recording } = props;
  const { position } = props.player;
  const event = recording.events[position] ?? recording.start;
  return (
    <section class="panel inspector" aria-label="Selected event">
      <header>
        <TypeTag event={event} />
        <h2>{"id" in event ? <bdi title={event.id}>{event.id}</bdi> : recording.spec.main}</h2>
        <span class="muted" title={showTime(event.at)}>
          +{showDuration(Math.max(0, event.at - recording.start.at))}
        </span>
      </header>
      <div class="sheet" key={position}>
        {"agent" in event && isGone(event, recording.spec) && (
          <p class="muted">This agent is not in the edited flow that the run follows now.</p>
        )}
        <Detail event={event} {...props} />
        <Folded label="Show the raw event">
          {() => <Titled title="Raw event" value={event as unknown as Json} />}
        </Folded>
      </div>
    </section>
  );
}
