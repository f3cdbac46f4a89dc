import { APPROVAL, toUsd } from "@ain/spec/model";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Gauge, Section } from "../parts/controls.js";
import { Some } from "../parts/value.js";
import { type Allowance, allowancesOf } from "../run/allowances.js";
import { type Call, lastAttemptOf, positionOf } from "../run/calls.js";
import { type Group, type Spend, spendBy } from "../run/spend.js";
import { showCost, showCount, showUsd } from "../run/wording.js";
import { AgentName } from "./labels.js";
import type { PanelProps } from "./player.js";

interface RowProps {
  readonly spend: Spend;
  readonly total: Spend;
  readonly level?: "call" | "total";
  readonly children: ComponentChildren;
}

function Row({ spend, total, level, children }: RowProps): VNode {
  return (
    <tr data-level={level}>
      <td>{children}</td>
      <td>{level !== "call" && showCount(spend.calls)}</td>
      <td>{showCount(spend.inputTokens)}</td>
      <td>{showCount(spend.outputTokens)}</td>
      <td>{showCost(spend)}</td>
      <td class="share">{level !== "total" && <Gauge share={spend.nanos / total.nanos} />}</td>
    </tr>
  );
}

function CallLink({ call, recording, player }: PanelProps & { call: Call }): VNode {
  const position = positionOf(lastAttemptOf(call));
  return (
    <button type="button" class="more" onClick={() => player.select(position)}>
      <AgentName id={call.id} agent={call.agent} spec={recording.spec} />
      <span class="muted">event {position + 1}</span>
    </button>
  );
}

const idOf = (call: Call): string => call.id;

/** A row that opens into its calls, the dearest first. */
function GroupRows({ group, ...props }: PanelProps & { group: Group }): VNode {
  const { total } = props.recording;
  const [open, setOpen] = useState(false);
  const ranked = useMemo(() => (open ? spendBy(group.calls, idOf) : []), [open, group]);
  return (
    <>
      <Row spend={group.spend} total={total}>
        <button
          type="button"
          class="more"
          title={group.name}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {group.name}
        </button>
      </Row>
      <Some items={ranked}>
        {({ name, spend, calls }) => (
          <Row key={name} spend={spend} total={total} level="call">
            {calls.map((call) => (
              <CallLink key={name} call={call} {...props} />
            ))}
          </Row>
        )}
      </Some>
    </>
  );
}

function Breakdown({
  by,
  keyOf,
  ...props
}: PanelProps & { by: string; keyOf: (call: Call) => string }): VNode {
  const { calls, total, earlier } = props.recording;
  const groups = useMemo(() => {
    const effects = [...calls.values()].filter(({ attempts }) => attempts[0].intent.effect !== APPROVAL);
    return spendBy(effects, keyOf);
  }, [calls, keyOf]);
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
        <Some items={groups}>{(group) => <GroupRows key={group.name} group={group} {...props} />}</Some>
        {earlier && (
          <Row spend={earlier.spend} total={total}>
            Before the checkpoint
          </Row>
        )}
        <Row spend={total} total={total} level="total">
          Total
        </Row>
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

export function Spending(props: PanelProps): VNode {
  const { recording } = props;
  const allowances = useMemo(() => allowancesOf(recording), [recording]);
  const { estimatedNanos } = recording.total;
  if (recording.calls.size === 0 && recording.total.calls === 0)
    return <p class="empty">This run spent nothing.</p>;
  return (
    <div class="sheet">
      <Breakdown {...props} by="Agent" keyOf={agentOf} />
      <Breakdown {...props} by="Model or effect" keyOf={targetOf} />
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
