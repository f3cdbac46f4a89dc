import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { percent } from "../parts/controls.js";
import { VirtualList } from "../parts/virtual-list.js";
import { type Lane, lanesOf, type Tone } from "../run/lanes.js";
import { nameOf } from "../run/place.js";
import { showDuration } from "../run/wording.js";
import { AgentName, Cost } from "./labels.js";
import type { PanelProps } from "./player.js";

const legend: Record<Tone, string> = {
  model: "model",
  effect: "effect",
  wait: "waiting",
  error: "failed",
  cancelled: "cancelled",
  open: "in flight",
};
const MOST_LABELLED_FOLDS = 4;
const MOST_DRAWN_FOLDS = 100;

const between = (from = 0, to = 0): Record<string, string> => ({
  left: percent(from),
  width: percent(to - from),
});

function LaneRow({ lane, recording: { axis, events, spec }, player }: PanelProps & { lane: Lane }): VNode {
  const lasted = ({ from, to }: { from: number; to: number }): string =>
    showDuration(Math.max(0, (events[to]?.at ?? 0) - (events[from]?.at ?? 0)));
  return (
    <>
      <span class="lane-name" title={lane.id}>
        <AgentName id={lane.id} agent={lane.agent} spec={spec} />{" "}
        <bdi class="target muted">{lane.target === nameOf(lane.agent) ? lane.agent : lane.target}</bdi>
      </span>
      <span class="track">
        {lane.bars.map((bar) => (
          // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the inspector has a button for each attempt
          <span
            key={`${bar.from} ${bar.to}`}
            class="bar"
            data-tone={bar.tone}
            title={`${legend[bar.tone]}, ${lasted(bar)}`}
            style={between(axis.places[bar.from], axis.places[bar.to])}
            onClick={(click) => {
              click.stopPropagation();
              player.select(bar.shown);
            }}
          />
        ))}
      </span>
      <span class="lasted">{lasted(lane)}</span>
      <Cost spend={lane.spend} />
    </>
  );
}

export function Waterfall({ recording, player }: PanelProps): VNode {
  const { events, axis } = recording;
  const lanes = useMemo(() => lanesOf(recording), [recording]);
  if (lanes.length === 0) return <p class="empty">This run performed no effect.</p>;
  const { position } = player;
  const event = events[position];
  const id = event && "id" in event ? event.id : undefined;
  const selected = lanes.findIndex((lane) => lane.id === id && lane.from <= position && position <= lane.to);
  return (
    <div class="waterfall">
      <div class="ruler">
        <span class="track">
          <span>0</span>
          <span>{showDuration(axis.totalMs)}</span>
        </span>
      </div>
      <div class="lanes">
        <VirtualList
          label="Effects"
          count={lanes.length}
          current={selected < 0 ? lanes.findLastIndex(({ from }) => from <= position) : selected}
          isSelected={selected >= 0}
          row={(index) =>
            lanes[index] && <LaneRow lane={lanes[index]} recording={recording} player={player} />
          }
          onSelect={(index) => player.select(lanes[index]?.shown ?? position)}
        />
        <div class="overlay">
          {axis.folds.length <= MOST_DRAWN_FOLDS &&
            axis.folds.map(({ from, to, ms }) => (
              <span key={from} class="fold" style={between(from, to)}>
                {axis.folds.length <= MOST_LABELLED_FOLDS && <span>{showDuration(ms)}</span>}
              </span>
            ))}
          <span class="playhead" style={{ left: percent(axis.places[position] ?? 0) }} />
        </div>
      </div>
      <ul class="legend">
        {Object.entries(legend).map(([tone, name]) => (
          <li key={tone}>
            <span class="bar" data-tone={tone} /> {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
