/** The top of the page: how the run ended, why, and what it cost. */
import { errorCatalogue, type Ledger, toUsd } from "@ain/spec/model";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Facts, Gauge, Prose } from "../parts/controls.js";
import type { Recording } from "../run/recording.js";
import { plural, showCount, showDuration, showTime, showUsd } from "../run/wording.js";
import type { PanelProps } from "./player.js";

interface FigureProps {
  readonly name: string;
  readonly value: number | undefined;
  readonly show: (value: number) => string;
  readonly limit?: unknown;
  readonly note?: string | false;
}

function Figure({ name, value, show, limit, note }: FigureProps): VNode {
  const limited = typeof limit === "number" && value !== undefined;
  return (
    <div class="figure" data-figure={name}>
      <dt>{name}</dt>
      <dd>
        <strong>{value === undefined ? "–" : show(value)}</strong>{" "}
        <span class="muted">{[limited && `of ${show(limit)}`, note].filter(Boolean).join(", ")}</span>
        {limited && <Gauge share={value / limit} warns />}
      </dd>
    </div>
  );
}

function Figures({ recording: { total, budget, finish, axis } }: { recording: Recording }): VNode {
  // A journal that began at a checkpoint lacks the earlier calls, which only the ledger counts.
  const ledger: Omit<Ledger, "steps"> = finish?.ledger ?? {
    usd: toUsd(total.nanos),
    estimated_usd: toUsd(total.estimatedNanos),
    input_tokens: total.inputTokens,
    output_tokens: total.outputTokens,
    effects: total.calls,
  };
  const unpriced = ledger.unpriced_calls;
  return (
    <dl class="figures">
      <Figure
        name="Spend"
        value={ledger.usd}
        show={showUsd}
        limit={budget.usd}
        note={
          unpriced
            ? `and ${plural(unpriced, "unpriced call")}`
            : Boolean(ledger.estimated_usd) && "part estimated"
        }
      />
      <Figure
        name="Tokens"
        value={ledger.input_tokens + ledger.output_tokens}
        show={showCount}
        limit={budget.tokens}
      />
      <Figure name="Steps" value={finish?.steps} show={showCount} limit={budget.steps} />
      <Figure name="Effects" value={ledger.effects} show={showCount} />
      <Figure
        name="Time"
        value={axis.totalMs - axis.foldedMs}
        show={showDuration}
        note={[
          axis.foldedMs > 0 && `+ ${showDuration(axis.foldedMs)} waiting`,
          typeof budget.time === "number" && `limit ${showDuration(budget.time)}`,
        ]
          .filter(Boolean)
          .join(", ")}
      />
      {finish && (
        <div class="figure" data-figure="State hash">
          <dt>State hash</dt>
          <dd>
            <code class="hash" title={finish.state_hash}>
              {finish.state_hash}
            </code>
          </dd>
        </div>
      )}
    </dl>
  );
}

export function Summary({ recording }: { recording: Recording }): VNode {
  const { start, finish } = recording;
  const status = finish?.status ?? "unfinished";
  return (
    <>
      <div class="title">
        <h1>{start.spec.main}</h1>
        <span class="status" data-status={status}>
          {status}
        </span>
        {start.mock && <span class="status">mock</span>}
        <span class="muted began">{showTime(start.at)}</span>
      </div>
      <Figures recording={recording} />
    </>
  );
}

interface Notice {
  readonly headline: string;
  readonly facts: Record<string, ComponentChildren>;
}

function noticeOf({ finish, events, opening, calls }: Recording): Notice | undefined {
  if (!finish) {
    const open = [...calls.values()].filter(({ attempts }) => !attempts.at(-1)?.outcome).length;
    return {
      headline: `The journal ends with ${plural(open, "effect")} in flight: the run is still going, or its process died.`,
      facts: { Fix: <Prose text="If no process has it, go on with `ain flow resume JOURNAL`." /> },
    };
  }
  const { error, waiting: [question] = [] } = finish;
  const cause = events[opening];
  if (error) {
    const origin = cause?.type === "error" || cause?.type === "fail" ? cause : undefined;
    const agent = origin?.agent ?? error.agent;
    const deeper = origin && !error.message.includes(origin.error.message) && origin.error.message;
    return {
      headline: `${error.reason ?? error.code}${agent ? ` in ${agent}` : ""}`,
      facts: { Cause: error.message, "Began as": deeper, Fix: <Prose text={error.fix} /> },
    };
  }
  if (!question) return undefined;
  return {
    headline: "The run waits for a person.",
    facts: {
      Question: question.prompt,
      Id: question.id,
      Fix: <Prose text={errorCatalogue.input_required.fix} />,
    },
  };
}

/** Why the run is not done, and what to do about it. */
export function Banner({ recording, player }: PanelProps): VNode | null {
  const notice = useMemo(() => noticeOf(recording), [recording]);
  if (!notice) return null;
  const failed = recording.finish?.error !== undefined;
  return (
    <section class="banner" data-failed={failed} role={failed ? "alert" : "note"}>
      <div>
        <h2>{notice.headline}</h2>
        <Facts facts={notice.facts} />
      </div>
      <button type="button" onClick={() => player.select(recording.opening)}>
        Show the event
      </button>
    </section>
  );
}
