/** A journal that began from a checkpoint lacks the events before it. Its first event says what they came to. */
import { type Snapshot, upgradedStart } from "@ain/runtime/engine";
import { agentOf, type EffectEvent, type StartEvent } from "@ain/spec/model";
import { nameOf } from "./place.js";
import { Spend } from "./spend.js";

type StoredActivation = Snapshot["activations"][number];
type StoredEffect = NonNullable<StoredActivation["effects"]>[number];
export type Spent = Snapshot["spent"];

export interface Earlier {
  readonly snapshot: Snapshot;
  readonly spend: Spend;
  /** The ids of the unfinished calls that `spend` counts already. */
  readonly counted: ReadonlySet<string>;
  /** Stand-ins for the intents whose outcome was yet to come. */
  readonly open: readonly EffectEvent[];
  /** When the timers of scopes were due, by the id of each. */
  readonly deadlines: ReadonlyMap<string, number>;
}

/** Each with its id, and followed by all that is inside it. */
function placed(activations: readonly StoredActivation[], scope?: string): [string, StoredActivation][] {
  return activations.flatMap((activation) => {
    const { agent, item, visit, token, members = [] } = activation;
    const steps = [scope ?? token?.index, item, visit > 1 ? `${nameOf(agent)}.${visit}` : nameOf(agent)];
    const id = steps.filter((step) => step !== undefined).join("/");
    return [[id, activation], ...placed(members, id)];
  });
}

function intentOf({ id, name, via, request, write }: StoredEffect, at: number): EffectEvent {
  return { type: "effect", at, id, agent: agentOf(id), effect: name, via, request, ...(write && { write }) };
}

export function earlierOf(start: StartEvent): Earlier | undefined {
  if (start.snapshot === undefined) return undefined;
  const snapshot = upgradedStart(start).snapshot as unknown as Snapshot;
  const { inputTokens, outputTokens, estimatedNanos, unpricedCalls, effectCount: calls } = snapshot.counts;
  const { nanos } = snapshot.spent;
  const activations = placed(snapshot.activations);
  const effects = [
    ...activations.flatMap(([, { effects = [] }]) => effects),
    ...(snapshot.orphans ?? []),
  ].flatMap((effect) => (effect.question ? [effect, effect.question] : effect));
  return {
    snapshot,
    spend: Object.assign(new Spend(), {
      calls,
      inputTokens,
      outputTokens,
      nanos,
      estimatedNanos,
      unpricedCalls,
    }),
    counted: new Set(effects.filter(({ attempt }) => attempt > 0).map(({ id }) => id)),
    open: effects
      .filter(({ phase }) => phase === "running" || phase === "doubt")
      .map((effect) => intentOf(effect, start.at)),
    deadlines: new Map(activations.flatMap(([id, { timer }]) => (timer ? [[id, timer.due]] : []))),
  };
}
