import { compileNet, type NetProgram, Stepper } from "@ain/net";
import type { ComponentType, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attempt } from "../attempt.js";
import { Editor } from "../editor/editor.js";
import { NetPicture } from "./net-picture.js";
import { compareOrders, MOST_INTERACTIONS, orders, reduce } from "./reduction.js";

const MOST_BARS = 400;

function WithNet({ source, View }: { source: string; View: ComponentType<{ program: NetProgram }> }): VNode {
  const [text, setText] = useState(source);
  const { program, diagnostics } = useMemo(() => compileNet(text), [text]);
  return (
    <>
      <Editor label="The net's source" initial={source} diagnostics={diagnostics} onChange={setText} />
      {program && <View key={text} program={program} />}
    </>
  );
}

function Stepping({ program }: { program: NetProgram }): VNode {
  const start = (): ReturnType<typeof attempt<Stepper>> => attempt(() => new Stepper(program));
  const [{ value: stepper, problem }, setState] = useState(start);
  if (!stepper) return <p class="problem">{problem}</p>;
  const act = (action: (stepper: Stepper) => unknown) => (): void =>
    setState({ value: stepper, problem: attempt(() => action(stepper)).problem });
  const done = stepper.activePairs === 0;
  return (
    <>
      <NetPicture picture={stepper.picture()} onFire={(pair) => act(() => stepper.step(pair))()} />
      <pre class="reading">{stepper.text()}</pre>
      {problem && <p class="problem">{problem}</p>}
      <div class="toolbar">
        <button type="button" class="primary" disabled={done} onClick={act(orders["Oldest pair first"])}>
          Step
        </button>
        <button type="button" disabled={done} onClick={act(orders["All pairs at once"])}>
          Fire all pairs
        </button>
        <button type="button" disabled={done} onClick={act(() => reduce(stepper, "Oldest pair first"))}>
          Finish
        </button>
        <button type="button" onClick={() => setState(start())}>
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
  const { value: rows, problem } = useMemo(() => attempt(() => compareOrders(program)), [program]);
  if (!rows) return <p class="problem">{problem}</p>;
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
                {normalForm === undefined ? `none within ${MOST_INTERACTIONS}` : <code>{normalForm}</code>}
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

export const NetStepper = ({ source }: { source: string }): VNode => (
  <WithNet source={source} View={Stepping} />
);

export const OrderComparison = ({ source }: { source: string }): VNode => (
  <WithNet source={source} View={Comparing} />
);
