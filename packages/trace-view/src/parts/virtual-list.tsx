import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./use-size.js";

const ROW_HEIGHT = 26;
const SPARE_ROWS = 8;
/** Browsers cap an element's height. A longer list scrolls by more than a pixel for each pixel. */
const MOST_HEIGHT = 8_000_000;

interface Props {
  readonly label: string;
  readonly count: number;
  /** The last row at or before the reader's place, or -1. It is kept in sight, and the keys move on from it. */
  readonly current: number;
  /** Whether the reader is on that row, and not between it and the next. */
  readonly isSelected: boolean;
  readonly row: (index: number) => VNode | undefined;
  readonly onSelect: (index: number) => void;
}

/** A list box that draws only the rows in sight. */
export function VirtualList({ label, count, current, isSelected, row, onSelect }: Props): VNode {
  const selected = isSelected ? current : -1;
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const { height } = useSize(frame);
  const [scrolled, setScrolled] = useState(0);
  const fullHeight = count * ROW_HEIGHT;
  const pace = fullHeight > MOST_HEIGHT ? (fullHeight - height) / (MOST_HEIGHT - height) : 1;

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || current < 0 || height === 0) return;
    const top = current * ROW_HEIGHT;
    const offset = element.scrollTop * pace;
    if (top >= offset && top + ROW_HEIGHT <= offset + height) return;
    element.scrollTop = (top - height / 2) / pace;
    setScrolled(element.scrollTop);
  }, [current, count, height, pace]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const page = Math.floor(height / ROW_HEIGHT);
    const move = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page }[event.key];
    if (move === undefined || count === 0) return;
    event.preventDefault();
    const from = isSelected || move > 0 ? current : current + 1;
    onSelect(Math.max(0, Math.min(count - 1, from + move)));
  };

  const first = Math.max(0, Math.floor((scrolled * pace) / ROW_HEIGHT) - SPARE_ROWS);
  const length = Math.min(count - first, Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS);
  return (
    <div
      class="rows"
      ref={frame}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={selected < 0 ? undefined : `${id}-${selected}`}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      <div class="extent" style={{ height: `${Math.min(fullHeight, MOST_HEIGHT)}px` }}>
        {Array.from({ length }, (_, offset) => first + offset).map((index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list holds the focus and takes the keys
          <div
            key={index}
            id={`${id}-${index}`}
            class="row"
            role="option"
            aria-selected={index === selected}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ top: `${index * ROW_HEIGHT - scrolled * (pace - 1)}px`, height: `${ROW_HEIGHT}px` }}
            onClick={() => onSelect(index)}
          >
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
