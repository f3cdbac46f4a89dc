import { toUsd } from "@ain/spec/model";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Gauge, Section } from "../parts/controls.js";
import { Some } from "../parts/value.js";
import { type Allowance, allowancesOf } from "../run/allowances.js";
import type { Call } from "../run/calls.js";
import type { Recording } from "../run/recording.js";
import { spendBy } from "../run/spend.js";
import { showCount, showUsd } from "../run/wording.js";

function Breakdown({
  recording,
  by,
  keyOf,
}: {
  recording: Recording;
  by: string;
  keyOf: (call: Call) => string;
}): VNode {
  const rows = useMemo(() => [...spendBy(recording.calls.values(), keyOf)], [recording, keyOf]);
  return (
    <table aria-label={`Spend by ${by.toLowerCase()}`}>
      <thead>
        <tr>
          <th>{by}</th>
          <th>Calls</th>
          <th>Tokens in</th>
          <th>out</th>
          <th>USD</th>
          <th class="share">Share</th>
        </tr>
      </thead>
      <tbody>
        <Some items={rows}>
          {([name, spend]) => (
            <tr key={name}>
              <td title={name}>{name}</td>
              <td>{showCount(spend.calls)}</td>
              <td>{showCount(spend.inputTokens)}</td>
              <td>{showCount(spend.outputTokens)}</td>
              <td>{`${spend.estimatedNanos ? "≈ " : ""}${showUsd(toUsd(spend.nanos))}`}</td>
              <td class="share">
                <Gauge share={spend.nanos / recording.total.nanos} />
              </td>
            </tr>
          )}
        </Some>
      </tbody>
    </table>
  );
}

function AllowanceRow({ name, unit, used, limit }: Allowance): VNode {
  const show = unit === "usd" ? showUsd : showCount;
  return (
    <tr>
      <td>
        {name} <span class="muted">{unit}</span>
      </td>
      <td>
        {show(used)} <span class="muted">of {show(limit)}</span>
      </td>
      <td class="share">
        <Gauge share={used / limit} warns />
      </td>
    </tr>
  );
}

const agentOf = (call: Call): string => call.agent;
const targetOf = (call: Call): string => call.target;

export function Spending({ recording }: { recording: Recording }): VNode {
  const allowances = useMemo(() => allowancesOf(recording), [recording]);
  const { estimatedNanos } = recording.total;
  if (recording.calls.size === 0) return <p class="empty">This run spent nothing.</p>;
  return (
    <div class="sheet">
      <Breakdown recording={recording} by="Agent" keyOf={agentOf} />
      <Breakdown recording={recording} by="Model or effect" keyOf={targetOf} />
      {estimatedNanos > 0 && (
        <p class="muted">
          ≈ {showUsd(toUsd(estimatedNanos))} is booked at its reservation, because no usage came back.
        </p>
      )}
      {allowances.length > 0 && (
        <Section title="Against the budget">
          <table aria-label="Budgets">
            <tbody>
              <Some items={allowances}>
                {(row) => <AllowanceRow key={`${row.name} ${row.unit}`} {...row} />}
              </Some>
            </tbody>
          </table>
        </Section>
      )}
    </div>
  );
}
