/** What is known of a flow before it runs. */
import type { WorstCase } from "@ain/check";
import { Facts, Prose, showCount, showUsd } from "@ain/trace-view/parts";
import type { VNode } from "preact";
import type { FlowDetail } from "../../protocol.js";
import { Panel, Trouble } from "../marks.js";

function Finding({ diagnostic }: { diagnostic: FlowDetail["diagnostics"][number] }): VNode {
  const { severity, code, message, file, line, column, end_line, end_column, excerpt, expected, found, fix } =
    diagnostic;
  const end = end_line === line ? Math.max(column, end_column - 1) : excerpt?.length;
  return (
    <div class="callout" data-tone={severity === "error" ? "bad" : "waiting"}>
      <p>
        <code class="code">{code}</code> <Prose text={message} />
      </p>
      <p class="muted mono">
        {file}:{line}:{column}
      </p>
      {excerpt && (
        <pre class="mono">
          {excerpt.slice(0, column - 1).trimStart()}
          <u>{excerpt.slice(column - 1, end)}</u>
          {excerpt.slice(end)}
        </pre>
      )}
      <Facts facts={{ Expected: expected, Found: found, Fix: fix && <Prose text={fix} /> }} />
    </div>
  );
}

export function Diagnostics({ flow: { diagnostics, errors, spec } }: { flow: FlowDetail }): VNode | null {
  if (diagnostics.length === 0) return null;
  return (
    <Panel
      title="Diagnostics"
      class="findings"
      extra={
        errors > 0 && spec && <span class="muted">The graph is of the last save that checked clean.</span>
      }
    >
      <div class="sheet" role="status">
        {diagnostics.map((diagnostic, index) => (
          <Finding key={index} diagnostic={diagnostic} />
        ))}
      </div>
    </Panel>
  );
}

export function Bounds({ worstCase: { usd, steps, calls, open } }: { worstCase: WorstCase }): VNode {
  const count = (amount: number | null): string => (amount === null ? "open" : showCount(amount));
  return (
    <section class="bounds" aria-label="Worst case">
      <p class="line">
        <span class="muted">Worst case</span>
        <span>
          <strong>{usd === null ? "open" : showUsd(usd)}</strong> cost
        </span>
        <span>
          <strong>{count(steps)}</strong> steps
        </span>
        {Object.entries(calls).map(([name, amount]) => (
          <span key={name}>
            <strong>{count(amount)}</strong> {name}
          </span>
        ))}
      </p>
      {open.length > 0 && (
        <details>
          <summary class="muted">Why it is open</summary>
          {open.map(({ message, fix }) => (
            <p key={message}>
              <Prose text={message} />.{" "}
              <span class="muted">
                <Prose text={fix} />
              </span>
            </p>
          ))}
        </details>
      )}
    </section>
  );
}

export function Refusal({ refusal }: { refusal: FlowDetail["refusal"] }): VNode | null {
  if (!refusal) return null;
  return (
    <Trouble problem={refusal}>
      {refusal.flags.length > 0 && (
        <p>
          Start <code>ain dev</code> again, adding <code class="code">{refusal.flags.join(" ")}</code>
        </p>
      )}
    </Trouble>
  );
}
