import { compileNet, type NetProgram } from "@ain/net";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import { Editor } from "../editor/editor.js";
import { useSource } from "../editor/use-source.js";
import { inWorker } from "../in-worker.js";
import { useTask } from "../use-task.js";
import { NetPicture } from "./net-picture.js";
import { type Comparison, MOST_INTERACTIONS, Reduction } from "./reduction.js";

const MOST_BARS = 400;
const LIMIT = `${MOST_INTERACTIONS.toLocaleString("en")} interactions`;

function WithNet({
  original,
  View,
}: {
  original: string;
  View: ComponentType<{ program: NetProgram }>;
}): VNode {
  const source = useSource(original);
  const { program, diagnostics } = useMemo(() => compileNet(source.text), [source.text]);
  return (
    <>
      <Editor label="The net's source" source={source} diagnostics={diagnostics} />
      {program && <View key={source.text} program={program} />}
    </>
  );
}

interface Progress {
  readonly value?: Reduction;
  readonly problem?: string;
  /** The count of interactions before each press, for Back to return to. */
  readonly past: readonly number[];
}

function Stepping({ program }: { program: NetProgram }): VNode {
  const start = (): Progress => ({ ...attempt(() => new Reduction(program)), past: [] });
  const [{ value: net, problem, past }, setProgress] = useState(start);
  if (!net) return <p class="problem">{problem}</p>;
  const { stepper, canGoOn } = net;
  const act = (action: () => unknown) => (): void => {
    const before = stepper.interactions;
    const { problem } = attempt(action);
    setProgress({ value: net, problem, past: stepper.interactions > before ? [...past, before] : past });
  };
  const back = (): void => setProgress({ value: net.after(past.at(-1) ?? 0), past: past.slice(0, -1) });
  const done = stepper.activePairs === 0;
  return (
    <>
      <NetPicture picture={stepper.picture()} onFire={(pair) => act(() => net.fire([pair]))()} />
      <pre class="reading">{net.text()}</pre>
      {problem && <p class="problem">{problem}</p>}
      {!done && !canGoOn && (
        <p class="problem" data-severity="warning">
          This page stops at {LIMIT}. To finish the net, run it with <code>ain net run FILE</code>.
        </p>
      )}
      <div class="toolbar">
        <button
          type="button"
          class="primary"
          disabled={!canGoOn}
          onClick={act(() => net.round("Oldest pair first"))}
        >
          Step
        </button>
        <button type="button" disabled={past.length === 0} onClick={back}>
          Back
        </button>
        <button type="button" disabled={!canGoOn} onClick={act(() => net.round("All pairs at once"))}>
          Fire all pairs
        </button>
        <button type="button" disabled={!canGoOn} onClick={act(() => net.finish("Oldest pair first"))}>
          Finish
        </button>
        <button type="button" onClick={() => setProgress(start())}>
          Reset
        </button>
        <output>
          interactions: {stepper.interactions} ·{" "}
          {done ? "normal form" : `active pairs: ${stepper.activePairs}`}
        </output>
      </div>
    </>
  );
}

/** How many pairs were active in each round. */
function Profile({
  widths,
  most,
}: {
  widths: readonly number[];
  most: { rounds: number; pairs: number };
}): VNode {
  const stride = Math.ceil(most.rounds / MOST_BARS);
  const bars = widths.flatMap((pairs, round) =>
    round % stride ? [] : `M${round} 0h${stride}v${-pairs}h${-stride}z`,
  );
  return (
    <svg
      class="profile"
      viewBox={`0 ${-most.pairs} ${most.rounds} ${most.pairs}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={bars.join("")} />
    </svg>
  );
}

function Comparing({ program }: { program: NetProgram }): VNode {
  const { value: rows, problem, start } = useTask<readonly Comparison[]>();
  useLayoutEffect(() => start((signal) => inWorker(signal, "compareOrders", program)), [program, start]);
  if (!rows) return problem ? <p class="problem">{problem}</p> : <p class="verdict muted">Reducing…</p>;
  const most = {
    rounds: Math.max(1, ...rows.map(({ widths }) => widths.length)),
    pairs: rows.flatMap(({ widths }) => widths).reduce((a, b) => Math.max(a, b), 1),
  };
  return (
    <div class="scroller">
      <table>
        <thead>
          <tr>
            <th>Order</th>
            <th>Normal form</th>
            <th>Interactions</th>
            <th>Rounds</th>
            <th>Active pairs in each round</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ order, normalForm, interactions, widths }) => (
            <tr key={order}>
              <td>{order}</td>
              <td>
                {normalForm === undefined ? `none within this page's ${LIMIT}` : <code>{normalForm}</code>}
              </td>
              <td>{interactions}</td>
              <td>{widths.length}</td>
              <td>
                <Profile widths={widths} most={most} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const NetStepper = ({ original }: { original: string }): VNode => (
  <WithNet original={original} View={Stepping} />
);

export const OrderComparison = ({ original }: { original: string }): VNode => (
  <WithNet original={original} View={Comparing} />
);
