import { fieldOf, type RunEvent } from "@ain/spec/model";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ENTRANCE, isGone } from "../flow/outline.js";
import { type Direction, type Scene, type SceneEdge, type SceneNode, sceneOf } from "../flow/scene.js";
import { curveThrough, placedEvent, routeOf } from "../flow/token.js";
import { IconButton } from "../parts/controls.js";
import { useSize } from "../parts/use-size.js";
import { stateAt } from "../run/activity.js";
import { isError } from "../run/filter.js";
import { nameOf } from "../run/place.js";
import type { Recording } from "../run/recording.js";
import { showCount } from "../run/wording.js";
import type { PanelProps } from "./player.js";

const MARGIN = 18;
const NARROW = 520;
const scales = { leastLegible: 0.7, most: 1.15, step: 1.25 };

/** The model that an agent last called, or else the one that it would call. */
function modelAt(
  { models, renamed }: Recording,
  path: string,
  named: string | undefined,
): string | undefined {
  const called = [...(models.get(path) ?? [])];
  if (called.length === 0) return named && (fieldOf(renamed, named) ?? named);
  return `${called.at(-1)}${called.length > 1 ? ` +${called.length - 1}` : ""}`;
}

/** The layout stays still for as long as it holds the agent in focus. */
function useScene(recording: Recording, direction: Direction, focus: string): Scene {
  const kept = useRef<{ scene: Scene; recording: Recording; direction: Direction; focus: string }>();
  const last = kept.current;
  const holdsFocus =
    last &&
    (!last.scene.partial || last.focus === focus || last.scene.nodes.some(({ path }) => path === focus));
  if (holdsFocus && last.recording === recording && last.direction === direction) return last.scene;
  const scene = sceneOf(recording.spec, {
    direction,
    focus,
    sent: recording.sent,
    modelAt: (path, named) => modelAt(recording, path, named),
  });
  kept.current = { scene, recording, direction, focus };
  return scene;
}

function blamedBy(event: RunEvent): string | undefined {
  if (event.type === "finish") return event.error?.agent;
  return "agent" in event && isError(event) ? event.agent : undefined;
}

function Node({ node, recording, player }: PanelProps & { node: SceneNode }): VNode {
  const { path, shape, name, caption, x, y, width, height } = node;
  const { status, inFlight, answers } = stateAt(recording.byAgent.get(path), player.position);
  const event = recording.events[player.position];
  const failing = event !== undefined && blamedBy(event) === path;
  const chosen = player.filter.agent === path;
  const choose = shape === "terminal" ? undefined : () => player.setFilter({ agent: chosen ? "" : path });
  const badge =
    (inFlight > 1 && `${showCount(inFlight)} at once`) || (answers > 1 && `×${showCount(answers)}`);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a short cut to the list's agent filter, which takes the keyboard
    <g
      class={`node ${shape}`}
      data-path={path}
      data-status={failing ? "failed" : status}
      data-chosen={chosen}
      transform={`translate(${x} ${y})`}
      onClick={choose}
    >
      <title>{[path, ...(recording.models.get(path) ?? [])].join("\n")}</title>
      <rect width={width} height={height} rx={shape === "terminal" ? height / 2 : 9} />
      {shape === "scope" ? (
        <text class="heading" x={12} y={16}>
          {name} <tspan class="caption">{caption}</tspan>
        </text>
      ) : (
        <text class="name" x={width / 2} y={height / 2 - (caption ? 8 : 0)}>
          {name}
          <tspan class="caption" x={width / 2} dy={17}>
            {caption}
          </tspan>
        </text>
      )}
      {badge && (
        <text class="badge" x={width - 8} y={0}>
          {badge}
        </text>
      )}
    </g>
  );
}

function Edge({ edge, arrow, recording, player }: PanelProps & { edge: SceneEdge; arrow: string }): VNode {
  const { from, to, style, label, labelAt, points } = edge;
  const crossed =
    nameOf(from) === ENTRANCE
      ? stateAt(recording.byAgent.get(to), player.position).status !== "idle"
      : (recording.sent.get(from)?.get(nameOf(to))?.[0] ?? Infinity) <= player.position;
  return (
    <g class="edge" data-style={style} data-crossed={crossed}>
      <path
        d={curveThrough(points)}
        marker-end={arrow}
        marker-start={style === "channel" ? arrow : undefined}
      />
      {label && (
        <text class="label" {...labelAt}>
          {label}
        </text>
      )}
    </g>
  );
}

export function FlowGraph({ direction, ...props }: PanelProps & { direction?: Direction }): VNode {
  const { recording, player } = props;
  const arrow = useId();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const [zoom, setZoom] = useState(1);
  const event = placedEvent(recording.events, player.position);
  const scene = useScene(
    recording,
    direction ?? (size.width > 0 && size.width < NARROW ? "TB" : "LR"),
    event?.agent ?? "",
  );
  const [width, height] = [scene.width + 2 * MARGIN, scene.height + 2 * MARGIN];
  const fit = Math.min(scales.most, (size.width - 2) / width, (size.height - 2) / height);
  const scale = Math.max(scales.leastLegible, fit) * zoom;
  const route = routeOf(scene, event);
  const { x = 0, y = 0 } = route.at(-1) ?? {};
  const note =
    event && isGone(event, recording.spec)
      ? `${event.agent} is gone. This is the edited flow, which the run follows now.`
      : scene.partial && "A large flow: this is the part around the token.";

  useLayoutEffect(() => {
    frame.current?.scrollTo((x + MARGIN) * scale - size.width / 2, (y + MARGIN) * scale - size.height / 2);
  }, [x, y, scale, size]);

  const nodes = (scopes: boolean): VNode[] =>
    scene.nodes
      .filter(({ shape }) => (shape === "scope") === scopes)
      .map((node) => <Node key={node.path} node={node} {...props} />);
  return (
    <div class="graph">
      <div class="canvas" ref={frame}>
        <svg
          role="img"
          aria-label={`The flow ${recording.spec.main}`}
          viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
          width={width * scale}
          height={height * scale}
        >
          <marker
            id={arrow}
            viewBox="0 0 8 8"
            refX={8}
            refY={4}
            markerWidth={5}
            markerHeight={5}
            orient="auto-start-reverse"
          >
            <path d="M0 0l8 4-8 4z" />
          </marker>
          {nodes(true)}
          {scene.edges.map((edge) => (
            <Edge key={`${edge.from} ${edge.to}`} edge={edge} arrow={`url(#${arrow})`} {...props} />
          ))}
          {nodes(false)}
          {route.length > 0 && (
            <circle
              key={curveThrough(route)}
              class="token"
              r={6}
              style={{ offsetPath: `path("${curveThrough(route)}")`, "--speed": player.speed }}
            />
          )}
        </svg>
      </div>
      {note && <p class="note">{note}</p>}
      <div class="zoom">
        <IconButton icon="minus" label="Zoom out" onClick={() => setZoom(zoom / scales.step)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => setZoom(zoom * scales.step)} />
      </div>
    </div>
  );
}
