import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A drawing shrinks to fit only as far as its labels stay legible. Past that it scrolls. */
const LEAST_SCALE = 0.9;
const ZOOM_STEP = 1.4;

interface Props {
  readonly width: number;
  readonly height: number;
  /** The point of the drawing to keep in sight. */
  readonly focus: { readonly x: number; readonly y: number };
  readonly children: ComponentChildren;
}

export function ZoomFrame({ width, height, focus: { x, y }, children }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  useLayoutEffect(() => {
    if (!frame.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame.current;
    frame.current.scrollTo(
      (x / width) * scrollWidth - clientWidth / 2,
      (y / height) * scrollHeight - clientHeight / 2,
    );
  }, [x, y, width, height, zoom]);
  return (
    <div class="zoom-frame">
      <div class="view" ref={frame}>
        <div style={{ width: `calc(${zoom} * clamp(${width * LEAST_SCALE}px, 100%, ${width}px))` }}>
          {children}
        </div>
      </div>
      <div class="toolbar">
        <button type="button" aria-label="Zoom out" onClick={() => setZoom(zoom / ZOOM_STEP)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => setZoom(zoom * ZOOM_STEP)}>
          +
        </button>
      </div>
    </div>
  );
}
