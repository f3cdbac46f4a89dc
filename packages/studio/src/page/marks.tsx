/** Small parts that every view uses. */
import { Prose, showTime } from "@ain/trace-view/parts";
import type { ComponentChildren, VNode } from "preact";
import type { Mode } from "../protocol.js";
import { gone, type Problem } from "./api/client.js";

export function Badge({ of }: { of: string | Mode | undefined }): VNode | null {
  return of ? (
    <span class="mark" data-of={of}>
      {of}
    </span>
  ) : null;
}

/** What concerns the whole connection is told once, by the page's banner. */
export function Trouble({
  problem,
  children,
}: {
  problem: Problem | undefined;
  children?: ComponentChildren;
}): VNode | null {
  if (!problem || problem === gone || problem.code === "unauthorized") return null;
  return (
    <div class="callout" data-tone="bad" role="alert">
      <p class="lines">
        <code class="code">{problem.code}</code> <Prose text={problem.message} />
      </p>
      <p class="muted lines">
        <Prose text={problem.fix} />
      </p>
      {children}
    </div>
  );
}

const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto", style: "short" });
const units = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function When({ iso }: { iso: string }): VNode {
  const at = Date.parse(iso);
  const ahead = at - Date.now();
  const [unit, size] = units.find(([, size]) => Math.abs(ahead) >= size) ?? [];
  const soon = ahead > 0 ? "within a minute" : "just now";
  return (
    <time dateTime={iso} title={showTime(at)}>
      {unit && size ? relative.format(Math.trunc(ahead / size), unit) : soon}
    </time>
  );
}

export function Heading({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <header class="heading-row">
      <h1>{title}</h1>
      {children}
    </header>
  );
}

interface PanelProps {
  readonly title: string;
  readonly class?: string;
  readonly extra?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ title, class: name = "", extra, children }: PanelProps): VNode {
  return (
    <section class={`panel ${name}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {extra}
      </header>
      {children}
    </section>
  );
}

export const shortId = (id: string): string => id.slice(0, 8);
