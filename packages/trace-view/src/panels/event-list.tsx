import { countUpTo } from "@ain/spec/model";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Marked } from "../parts/marked.js";
import { VirtualList } from "../parts/virtual-list.js";
import { isSettlement } from "../run/calls.js";
import { type Family, families, noFilter } from "../run/filter.js";
import { Spend } from "../run/spend.js";
import { showCount, summaryOf } from "../run/wording.js";
import { AgentName, Cost, TypeTag } from "./labels.js";
import type { PanelProps } from "./player.js";

function Filters({ recording, player: { filter, setFilter } }: PanelProps): VNode {
  const agents = useMemo(
    () =>
      [...new Set([...recording.byAgent.keys(), filter.agent])]
        .filter(Boolean)
        .sort(new Intl.Collator("en", { numeric: true }).compare)
        .map((agent) => <option key={agent}>{agent}</option>),
    [recording, filter.agent],
  );
  const toggle = (family: Family): void => {
    const others = filter.families.filter((chosen) => chosen !== family);
    setFilter({ families: others.length < filter.families.length ? others : [...others, family] });
  };
  return (
    <div class="filters">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search prompts, answers, errors"
        value={filter.text}
        onInput={(event) => setFilter({ text: event.currentTarget.value })}
      />
      <select
        aria-label="Agent"
        value={filter.agent}
        onChange={(event) => setFilter({ agent: event.currentTarget.value })}
      >
        <option value="">All agents</option>
        {agents}
      </select>
      <div class="chips">
        {families.map((family) => (
          <button
            key={family}
            type="button"
            data-family={family}
            aria-pressed={filter.families.includes(family)}
            onClick={() => toggle(family)}
          >
            {family}
          </button>
        ))}
      </div>
    </div>
  );
}

export function EventList(props: PanelProps): VNode {
  const { events, calls, spec } = props.recording;
  const { visible, position, search, select, setFilter } = props.player;
  const index = countUpTo(visible, position) - 1;
  const row = (rowIndex: number): VNode | undefined => {
    const at = visible[rowIndex] ?? -1;
    const event = events[at];
    return (
      event && (
        <>
          <span class="number">{at + 1}</span>
          <TypeTag event={event} />
          {"agent" in event && <AgentName id={event.id} agent={event.agent} spec={spec} />}
          <bdi class="summary" dir="ltr">
            <Marked text={search?.lineOf(event) ?? summaryOf(event, calls)} />
          </bdi>
          {isSettlement(event) && <Cost spend={new Spend().book(event)} />}
        </>
      )
    );
  };
  return (
    <section class="panel events" style={{ "--digits": String(events.length).length }}>
      <header>
        <h2>Events</h2>
        <span class="muted" role="status">
          {visible.length < events.length && `${showCount(visible.length)} of `}
          {showCount(events.length)}
        </span>
        {visible.length < events.length && (
          <button type="button" class="more" onClick={() => setFilter(noFilter)}>
            Clear filters
          </button>
        )}
      </header>
      <Filters {...props} />
      {visible.length === 0 && <p class="empty">No event passes these filters.</p>}
      <VirtualList
        label="Events"
        count={visible.length}
        current={index}
        isSelected={visible[index] === position}
        row={row}
        onSelect={(chosen) => select(visible[chosen] ?? position)}
      />
    </section>
  );
}
