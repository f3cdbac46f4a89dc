import type { ComponentChildren, VNode } from "preact";

const icons = {
  first: "M4 3v10M12 3 6 8l6 5z",
  previous: "M10 3 5 8l5 5",
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3v10M10.5 3v10",
  next: "m6 3 5 5-5 5",
  last: "M12 3v10M4 3l6 5-6 5z",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  theme: "M13.5 9.5a6 6 0 1 1-7-7 5.5 5.5 0 0 0 7 7z",
};

interface IconButtonProps {
  readonly icon: keyof typeof icons;
  readonly label: string;
  readonly shortcut?: string;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, shortcut, onClick }: IconButtonProps): VNode {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" class="icon" data-icon={icon} aria-label={label} title={title} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={icons[icon]} />
      </svg>
    </button>
  );
}

export const percent = (share: number): string => `${share * 100}%`;

/** A thin bar, for a figure that stands beside it. With `warns` it changes colour near its end. */
export function Gauge({ share, warns }: { share: number; warns?: boolean }): VNode {
  return (
    <span class="gauge" data-high={warns && share >= 0.9}>
      {share > 0 && <span style={{ width: percent(Math.min(1, share)) }} />}
    </span>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="section">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** One of the runtime's own messages, which put code between backticks. */
export function Prose({ text }: { text: string }): VNode {
  return (
    <>
      {text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </>
  );
}

/** Rows whose value is missing are left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts).flatMap(([name, value]) =>
        value ? [<dt key={name}>{name}</dt>, <dd key={`${name} value`}>{value}</dd>] : [],
      )}
    </dl>
  );
}
