/** The top of the page: how the run ended, and what it cost. */
import { toUsd } from "@ain/spec/model";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Gauge } from "../parts/controls.js";
import type { Recording } from "../run/recording.js";
import { plural, showCount, showDuration, showTime, showUsd } from "../run/wording.js";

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
  const unpriced = total.unpricedCalls;
  const isUnpriced = unpriced > 0 && total.nanos === 0;
  return (
    <dl class="figures">
      <Figure
        name="Spend"
        value={toUsd(total.nanos)}
        show={isUnpriced ? () => "Unpriced" : showUsd}
        limit={isUnpriced ? undefined : budget.usd}
        note={
          unpriced > 0
            ? !isUnpriced && `and ${plural(unpriced, "unpriced call")}`
            : total.estimatedNanos > 0 && "part estimated"
        }
      />
      <Figure
        name="Tokens"
        value={total.inputTokens + total.outputTokens}
        show={showCount}
        limit={budget.tokens}
      />
      <Figure name="Steps" value={finish?.steps} show={showCount} limit={budget.steps} />
      <Figure name="Effects" value={total.calls} show={showCount} />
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

/** What has been done to the run, or to its calls. */
function badgesOf({ start, events, earlier }: Recording): string[] {
  const resumes = events.filter((event) => event.type === "resume");
  return [
    start.mock && "mock",
    earlier && "from a checkpoint",
    resumes.some(({ retry }) => retry) && "retried",
    resumes.some(({ migrate }) => migrate) && "migrated",
  ].filter((badge) => typeof badge === "string");
}

export function Summary({ recording }: { recording: Recording }): VNode {
  const { start, spec, finish } = recording;
  const badges = useMemo(() => badgesOf(recording), [recording]);
  const status = finish?.status ?? "unfinished";
  return (
    <>
      <div class="title">
        <h1>{spec.main}</h1>
        <span class="status" data-status={status}>
          {status}
        </span>
        {badges.map((badge) => (
          <span key={badge} class="status">
            {badge}
          </span>
        ))}
        <span class="muted began">{showTime(start.at)}</span>
      </div>
      <Figures recording={recording} />
    </>
  );
}
