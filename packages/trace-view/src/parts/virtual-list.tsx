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
  /** The selected row, or -1. It is kept in sight. */
  readonly selected: number;
  readonly row: (index: number) => VNode | undefined;
  readonly onSelect: (index: number) => void;
}

/** A list box that draws only the rows in sight. */
export function VirtualList({ label, count, selected, row, onSelect }: Props): VNode {
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const { height } = useSize(frame);
  const [scrolled, setScrolled] = useState(0);
  const fullHeight = count * ROW_HEIGHT;
  const pace = fullHeight > MOST_HEIGHT ? (fullHeight - height) / (MOST_HEIGHT - height) : 1;

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || selected < 0 || height === 0) return;
    const top = selected * ROW_HEIGHT;
    const offset = element.scrollTop * pace;
    if (top >= offset && top + ROW_HEIGHT <= offset + height) return;
    element.scrollTop = (top - height / 2) / pace;
    setScrolled(element.scrollTop);
  }, [selected, count, height, pace]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const page = Math.floor(height / ROW_HEIGHT);
    const move = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page }[event.key];
    if (move === undefined || count === 0) return;
    event.preventDefault();
    onSelect(Math.max(0, Math.min(count - 1, selected + move)));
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
