import type { Json, RunEvent } from "@ain/spec/model";
import type { VNode } from "preact";
import { Facts, Prose, Section } from "../parts/controls.js";
import { Folded, Text, Value } from "../parts/value.js";
import { attemptAt, type Call, modelRequestOf } from "../run/calls.js";
import type { Recording } from "../run/recording.js";
import { modelReplyOf, showCount, showDuration, showTime, showUsd, summaryOf } from "../run/wording.js";
import { Prompt, Reply } from "./conversation.js";
import { TypeTag } from "./event-list.js";
import { Outcome } from "./outcome.js";
import type { PanelProps } from "./player.js";

function Failure({
  error,
}: {
  error: { code: string; message: string; reason?: string; fix?: string };
}): VNode {
  return (
    <div class="failure">
      <code>{error.reason ? `${error.code} (${error.reason})` : error.code}</code>
      <Text text={error.message} />
      {error.fix && (
        <p class="text muted">
          <Prose text={error.fix} />
        </p>
      )}
    </div>
  );
}

/** An attempt as a whole, whichever of its events is selected. */
function CallDetail({ call, position }: { call: Call; position: number }): VNode {
  const { intent, outcome } = attemptAt(call, position);
  const request = modelRequestOf(intent);
  const reply = outcome?.type === "result" ? modelReplyOf(outcome.value, call) : undefined;
  const usage = outcome?.usage;
  const retryAt = outcome?.type === "error" ? outcome.retry_at : undefined;
  const facts = {
    [request ? "Model" : "Effect"]: `${call.target}${intent.write ? ", a write" : ""}`,
    Attempt:
      call.attempts.length > 1 && `${intent.attempt ?? 1} of ${call.attempts.at(-1)?.intent.attempt ?? 1}`,
    Took: outcome ? showDuration(Math.max(0, outcome.at - intent.at)) : "no outcome yet",
    Tokens: usage && `${showCount(usage.input_tokens)} in, ${showCount(usage.output_tokens)} out`,
    Cost: outcome?.usd !== undefined && `${showUsd(outcome.usd)}${outcome.estimated ? ", estimated" : ""}`,
    Source: outcome?.type === "result" && outcome.source,
    Cancelled: outcome?.type === "cancel" && "while in flight",
    "In doubt": outcome?.type !== "result" && outcome?.in_doubt && "it may or may not have happened",
    Retry: outcome && retryAt !== undefined && `after ${showDuration(retryAt - outcome.at)}`,
  };
  return (
    <>
      {outcome?.type === "error" && <Failure error={outcome.error} />}
      <Facts facts={facts} />
      <Section title={request ? "Prompt" : "Request"}>
        {request ? <Prompt request={request} /> : <Value value={intent.request} />}
      </Section>
      {outcome?.type === "result" && (
        <Section title="Answer">{reply ? <Reply reply={reply} /> : <Value value={outcome.value} />}</Section>
      )}
    </>
  );
}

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

function Detail({
  event,
  recording,
  position,
}: {
  event: RunEvent;
  recording: Recording;
  position: number;
}): VNode {
  const call = "id" in event ? recording.calls.get(event.id) : undefined;
  if (call) return <CallDetail call={call} position={position} />;
  switch (event.type) {
    case "start":
      return (
        <>
          <Facts facts={{ Flow: event.spec.main, Run: event.run_id, Began: showTime(event.at) }} />
          <Titled title="Input" value={event.input} />
        </>
      );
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
              <CallDetail call={last} position={position} />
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
    default:
      return <Text text={summaryOf(event, recording.calls)} />;
  }
}

export function Inspector({ recording, player: { position } }: PanelProps): VNode {
  const event = recording.events[position] ?? recording.start;
  return (
    <section class="panel inspector" aria-label="Selected event">
      <header>
        <TypeTag event={event} />
        <h2>{"id" in event ? <bdi title={event.id}>{event.id}</bdi> : recording.start.spec.main}</h2>
        <span class="muted" title={showTime(event.at)}>
          +{showDuration(Math.max(0, event.at - recording.start.at))}
        </span>
      </header>
      <div class="sheet" key={position}>
        <Detail event={event} recording={recording} position={position} />
        <Folded label="Show the raw event">
          {() => <Titled title="Raw event" value={event as unknown as Json} />}
        </Folded>
      </div>
    </section>
  );
}
