import type { FinishEvent } from "@ain/spec/model";
import type { VNode } from "preact";
import { Facts, Section } from "../parts/controls.js";
import { Value } from "../parts/value.js";
import { showCount } from "../run/wording.js";

export function Outcome({ finish }: { finish: FinishEvent }): VNode {
  const { status, steps, state_hash, ledger, outputs, wake_at } = finish;
  return (
    <>
      <Facts
        facts={{ Status: status, Steps: showCount(steps), "State hash": state_hash, "Wakes at": wake_at }}
      />
      {Object.entries(outputs).map(([name, values]) => (
        <Section key={name} title={`Output: ${name}`}>
          <Value value={values.length === 1 ? (values[0] ?? null) : values} />
        </Section>
      ))}
      <Section title="Ledger">
        <Value value={{ ...ledger }} />
      </Section>
    </>
  );
}
