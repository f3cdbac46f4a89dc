/** The short labels that the lists share. */
import type { FlowSpec, RunEvent } from "@ain/spec/model";
import type { VNode } from "preact";
import { isGone } from "../flow/outline.js";
import { Marked } from "../parts/marked.js";
import { familyOf } from "../run/filter.js";
import { nameOf, placeOf, suffixOf } from "../run/place.js";
import type { Spend } from "../run/spend.js";
import { showCost } from "../run/wording.js";

export function TypeTag({ event }: { event: RunEvent }): VNode {
  return (
    <span class="tag" data-family={familyOf(event)}>
      <Marked text={event.type} />
    </span>
  );
}

/** With the number of its item and of its round. */
export function AgentName({ spec, ...place }: { id: string; agent: string; spec: FlowSpec }): VNode {
  const name = nameOf(place.agent);
  const label = name + suffixOf(place.id);
  const gone = isGone(place, spec);
  return (
    <bdi
      class="agent-name"
      dir="ltr"
      data-gone={gone}
      title={`${placeOf(place)}${gone ? " (gone from the flow)" : ""}`}
    >
      <span>
        <Marked text={label} to={name.length} />
      </span>
      <span class="item">
        <Marked text={label} from={name.length} />
      </span>
    </bdi>
  );
}

/** Blank for what is free. */
export function Cost({ spend }: { spend: Spend }): VNode {
  return <span class="cost">{(spend.nanos > 0 || spend.unpricedCalls > 0) && showCost(spend)}</span>;
}
