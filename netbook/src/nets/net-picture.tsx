import type { Picture } from "@ain/net";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CELL_HEIGHT, drawingOf, type Shape } from "./drawing.js";
import { ZoomFrame } from "./zoom-frame.js";

const MOST_CELLS = 80;

/** A cell with auxiliary ports is a wedge, whose tip is its principal port. */
function outlineOf({ width, facing, cell }: Shape): string {
  const [x, y] = [(facing * width) / 2, CELL_HEIGHT / 2];
  if (cell?.ports.length)
    return `M${-x} ${-y}L${x - facing * 16} ${-y * 0.6}L${x} 0L${x - facing * 16} ${y * 0.6}L${-x} ${y}z`;
  const straight = width / 2 - 14;
  return `M${-straight} -14H${straight}a14 14 0 0 1 0 28H${-straight}a14 14 0 0 1 0-28z`;
}

export function NetPicture({ picture, onFire }: { picture: Picture; onFire: (pair: number) => void }): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const firedByKey = useRef(false);
  // A dot that fires is gone, and would take the keyboard's place in the page with it.
  useLayoutEffect(() => {
    if (firedByKey.current) (svg.current?.querySelector<SVGElement>(".fire") ?? svg.current)?.focus();
    firedByKey.current = false;
  });
  const fireByKey = (event: KeyboardEvent, pair: number): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    firedByKey.current = true;
    onFire(pair);
  };
  if (picture.cells.length > MOST_CELLS) {
    return <p class="too-large">{picture.cells.length.toLocaleString("en")} cells are too many to draw.</p>;
  }
  const { shapes, anchors, wires, ...size } = drawingOf(picture);
  const [width, height] = [Math.max(1, size.width), Math.max(1, size.height)];
  const focus = wires.find(({ pair }) => pair === 0)?.middle ?? { x: 0, y: height / 2 };
  const active = new Set(picture.pairs.flatMap(({ cells }) => cells));
  return (
    <ZoomFrame width={width} height={height} focus={focus}>
      <svg class="net" ref={svg} tabindex={-1} viewBox={`0 0 ${width} ${height}`}>
        <title>The net, with {picture.pairs.length} active pairs</title>
        {wires.map(({ key, path, pair }) => (
          <path key={`${key} ${path}`} class="wire" d={path} data-active={pair >= 0} />
        ))}
        {anchors.map(
          ({ key, x, y, side, name, above }) =>
            name && (
              <text
                key={`${key} ${x} ${y}`}
                class="port"
                x={x + 3 * side}
                y={y + (above ? -7 : 7)}
                data-side={side}
              >
                {name}
              </text>
            ),
        )}
        {shapes.map((shape) => (
          <g
            key={shape.key}
            class={shape.cell ? "cell" : "free"}
            data-active={active.has(shape.cell?.id ?? 0)}
            style={{ translate: `${shape.x}px ${shape.y}px` }}
          >
            {shape.cell && <path d={outlineOf(shape)} />}
            <circle r={3} cx={(shape.facing * shape.width) / 2} />
            <text x={shape.cell?.ports.length ? -4 * shape.facing : 0}>{shape.label}</text>
          </g>
        ))}
        {wires
          .filter(({ pair }) => pair >= 0)
          .map(({ key, middle, pair }) => (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button, and knows `tabindex` only in lower case
            <circle
              key={key}
              class="fire"
              role="button"
              tabindex={0}
              aria-label={`Fire pair ${pair + 1}`}
              r={8}
              cx={middle.x}
              cy={middle.y}
              onClick={() => onFire(pair)}
              onKeyDown={(event) => fireByKey(event, pair)}
            />
          ))}
      </svg>
    </ZoomFrame>
  );
}
