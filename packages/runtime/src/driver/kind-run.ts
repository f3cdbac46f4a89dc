/** A TypeScript kind at work in a run. Its calls are the run's effects, and its record is its activation's. */

import type { Json } from "@ain/spec/model";
import { changesWorld } from "../engine/effects/again.js";
import type { Failure } from "../engine/failure.js";
import { type Activation, idOf } from "../engine/state/activation.js";
import type { Effect } from "../engine/state/effect.js";
import type { Run } from "../engine/state/run.js";
import { askedOf, type Divergence } from "./divergence.js";
import { isRepeatOf, requestFor, resultFor } from "./kind-requests.js";
import { type Asked, describeEnd, type KindClock, type KindEnd, KindRunner } from "./kind-runner.js";
import type { Kind } from "./user-code.js";
import type { World } from "./world.js";

export interface KindHost {
  readonly run: Run;
  readonly world: KindClock & Pick<World, "scrub">;
  /** Undefined if no new effect can be had, as in a replay. */
  performed(activation: Activation, asked: Asked): Effect | undefined;
  answered(activation: Activation, port: string, value: Json, state: Json | undefined): void;
  failed(activation: Activation, failure: Failure): void;
  diverged(divergence: Divergence): void;
  caughtUp?(activation: Activation): void;
  /** It began or ceased to run, as opposed to waiting for effects. */
  workChanged(change: 1 | -1): void;
  /** It can do nothing more until it gets a result. */
  blocked(): void;
}

const NOTHING: Json = Object.freeze({});

/** A kind that is retried may have been mended, and need not ask again for what it only read. */
export function mustRepeat(run: Run, effect: Effect): boolean {
  return !effect.owner.retried || effect.phase !== "delivered" || changesWorld(run, effect);
}

export class KindRun extends KindRunner<Effect> {
  constructor(
    private readonly host: KindHost,
    private readonly activation: Activation,
  ) {
    const { state = NOTHING } = activation.instance ?? {};
    super({ msg: activation.msg, args: (activation.progress as Json) ?? NOTHING, state }, host.world);
  }

  override start(kind: Kind): void {
    super.start(
      kind,
      this.activation.effects?.filter(({ phase }) => phase !== "cancelled"),
    );
  }

  protected override caughtUp(): void {
    this.host.caughtUp?.(this.activation);
  }

  protected override mustRepeat(effect: Effect): boolean {
    return mustRepeat(this.host.run, effect);
  }

  protected override get isWanted(): boolean {
    return !this.isOver && this.activation.hosted;
  }

  protected override requestFor(name: string, input: Json): Asked {
    return requestFor(this.host.run, this.activation, name, input);
  }

  protected send(asked: Asked): Effect | undefined {
    return this.host.performed(this.activation, asked);
  }

  protected resultOf(effect: Effect): Json {
    return resultFor(this.host.run, effect);
  }

  protected repeats(effect: Effect, asked: Asked): boolean {
    return isRepeatOf(effect, asked);
  }

  protected ended(end: KindEnd): void {
    if ("failure" in end) this.host.failed(this.activation, end.failure);
    else this.host.answered(this.activation, end.port, end.value, end.state);
  }

  protected diverged(recorded: Effect | undefined, instead: Asked | KindEnd): void {
    const { world } = this.host;
    const told =
      "failure" in instead ? { failure: world.scrub?.(instead.failure) ?? instead.failure } : instead;
    this.host.diverged({
      id: recorded?.id ?? idOf(this.activation),
      recorded: askedOf(recorded),
      replayed: "effect" in told ? { ...told } : describeEnd(told),
    });
  }

  protected override workChanged(isWorking: boolean): void {
    this.host.workChanged(isWorking ? 1 : -1);
    if (!isWorking && !this.isOver) this.host.blocked();
  }
}
