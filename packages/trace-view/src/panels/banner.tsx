import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Facts, Prose } from "../parts/controls.js";
import { Some } from "../parts/value.js";
import { noticeOf } from "../run/notice.js";
import type { PanelProps } from "./player.js";

/** Why the run is not done, and what to do about it. */
export function Banner({ recording, player }: PanelProps): VNode | null {
  const notice = useMemo(() => noticeOf(recording), [recording]);
  if (!notice) return null;
  const { headline, facts, pending = [], fix } = notice;
  const failed = recording.finish?.error !== undefined;
  const permissions = fix && recording.start.real && "are not stored, so give the run's flags for them again";
  return (
    <section class="banner" data-failed={failed} role={failed ? "alert" : "note"}>
      <div>
        <h2>{headline}</h2>
        <Facts facts={{ ...facts, Fix: fix && <Prose text={fix} />, Permissions: permissions }} />
        <div class="pending-list">
          <Some items={pending}>
            {(facts) => (
              <div class="pending" key={facts.From}>
                <Facts facts={facts} />
              </div>
            )}
          </Some>
        </div>
      </div>
      <button type="button" onClick={() => player.select(recording.opening)}>
        Show the event
      </button>
    </section>
  );
}
