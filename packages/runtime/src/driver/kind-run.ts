/** One execution of a TypeScript kind. After a crash the kind runs again, and is fed what it had been given. */

import { type Json, jsonEqual, type Origins, seal, thaw } from "@ain/spec/model";
import type { Effect } from "../engine/effects/effect.js";
import type { Activation } from "../engine/state/activation.js";
import { AgentError, type Failure, failureOf } from "../engine/state/failure.js";
import type { Run } from "../engine/state/run.js";
import type { Kind, KindContext, PortAnswer, Untyped } from "../options.js";
import { type Asked, requestFor, resultFor } from "./kind-requests.js";
import { LazySignal } from "./lazy-signal.js";
import { thrownFailure } from "./thrown.js";

export interface KindHost {
  readonly run: Run;
  defer(task: () => void): void;
  /** Undefined if no new effect can be had, as in a replay. */
  performed(activation: Activation, asked: Asked): Effect | undefined;
  answered(activation: Activation, port: string, value: Json, state: Json | undefined): void;
  failed(activation: Activation, failure: Failure): void;
  /** It asked for something other than its record holds, or answered without asking for all of that. */
  strayed(activation: Activation, recorded: Effect | undefined, asked: Asked | undefined): void;
  /** It began or ceased to run, as opposed to waiting for effects. */
  workChanged(change: 1 | -1): void;
  /** It can do nothing more until it gets a result. */
  blocked(): void;
}

class OnPort<Port extends string, Value> implements PortAnswer<Port, Value> {
  constructor(
    readonly port: Port,
    readonly value: Value,
  ) {}
}

function onPort<Port extends string, Value>(port: Port, value: Value): PortAnswer<Port, Value> {
  return new OnPort(port, value);
}

const NOTHING: Json = Object.freeze({});

class Context extends LazySignal implements KindContext {
  readonly #execution: KindRun;

  constructor(execution: KindRun) {
    super();
    this.#execution = execution;
  }

  get state(): Untyped {
    const execution = this.#execution;
    if (execution.state === undefined) {
      execution.origins = new Map();
      execution.state = thaw(execution.committedState, execution.origins);
    }
    return execution.state;
  }

  set state(state: Untyped) {
    this.#execution.state = state;
  }

  get args(): Untyped {
    return this.#execution.activation.progress ?? NOTHING;
  }

  // These two are getters so that they survive destructuring.
  get perform(): KindContext["perform"] {
    return (effect, args) => this.#execution.perform(effect, args);
  }

  get port(): KindContext["port"] {
    return onPort;
  }
}

export class KindRun {
  /** The kind's own copy, once it has read or set it. */
  state: unknown;
  origins: Origins | undefined;
  private readonly context = new Context(this);
  /** Recorded effects that it has yet to ask for again, the earliest last. */
  private readonly backlog: Effect[] | undefined;
  private waiters: Map<Effect, () => void> | undefined;
  private isFeeding = false;
  private isWorking = false;
  private isOver = false;

  constructor(
    private readonly host: KindHost,
    readonly activation: Activation,
  ) {
    this.backlog = activation.effects?.toReversed();
  }

  get committedState(): Json {
    const state = this.activation.instance?.state;
    return state === undefined ? NOTHING : state;
  }

  start(kind: Kind): void {
    this.noteWork();
    let returned: unknown;
    try {
      returned = kind(this.activation.msg, this.context);
    } catch (error) {
      returned = Promise.reject(error);
    }
    Promise.resolve(returned).then(
      (value) => this.answer(value),
      (error) => this.fail(thrownFailure(error)),
    );
  }

  abandon(): void {
    if (this.finish()) LazySignal.abort(this.context);
  }

  perform(name: string, args: unknown): Promise<Json> {
    const result = new Promise<Json>((resolve, reject) => {
      const effect = this.isWanted ? this.claim(this.ask(name, args)) : undefined;
      if (!effect) throw new DOMException("The kind's answer is no longer wanted.", "AbortError");
      this.waiters ??= new Map();
      this.waiters.set(effect, () => {
        try {
          resolve(resultFor(effect));
        } catch (error) {
          reject(error);
        }
      });
      if (effect.phase === "delivered") this.feedSoon();
      this.noteWork();
    });
    // A kind may leave a result unawaited, and that must not bring the process down.
    result.catch(() => undefined);
    return result;
  }

  deliver(effect: Effect): void {
    if (this.isFeeding) return;
    this.waiters?.get(effect)?.();
    this.waiters?.delete(effect);
    this.noteWork();
  }

  private get isWanted(): boolean {
    return !this.isOver && this.activation.hosted;
  }

  private ask(name: string, args: unknown): Asked {
    try {
      return requestFor(
        this.host.run,
        this.activation,
        name,
        seal(args ?? null, "the arguments", this.origins),
      );
    } catch (error) {
      const failure = failureOf(error);
      // Catching this one must not save the agent: the row is a permission.
      if (failure.code === "undeclared_effect") this.fail(failure);
      throw new AgentError(failure);
    }
  }

  private claim(asked: Asked): Effect | undefined {
    const { backlog = [] } = this;
    const place = backlog.findLastIndex(
      ({ name, request }) => name === asked.effect && jsonEqual(request, asked.request),
    );
    if (place >= 0) return backlog.splice(place, 1)[0];
    const effect = backlog.length === 0 ? this.host.performed(this.activation, asked) : undefined;
    if (!effect && this.finish()) this.host.strayed(this.activation, backlog.at(-1), asked);
    return effect;
  }

  /** Recorded results go back one a turn, in the order in which they first came. */
  private feedSoon(): void {
    if (this.isFeeding) return;
    this.isFeeding = true;
    this.host.defer(() => {
      this.isFeeding = false;
      const ready = [...(this.waiters?.keys() ?? [])].filter(({ phase }) => phase === "delivered");
      const [first, second] = ready.sort((a, b) => a.delivery - b.delivery);
      if (first) this.deliver(first);
      if (second) this.feedSoon();
      this.noteWork();
    });
  }

  private noteWork(): void {
    const isWorking = !this.isOver && (this.isFeeding || !this.waiters?.size);
    if (isWorking === this.isWorking) return;
    this.isWorking = isWorking;
    this.host.workChanged(isWorking ? 1 : -1);
    if (!isWorking && !this.isOver) this.host.blocked();
  }

  /** True the first time. */
  private finish(): boolean {
    if (this.isOver) return false;
    this.isOver = true;
    this.noteWork();
    return true;
  }

  private answer(returned: unknown): void {
    if (!this.isWanted) return;
    const isRouted = returned instanceof OnPort;
    const raw: unknown = isRouted ? returned.value : returned;
    let value: Json;
    let state: Json | undefined;
    try {
      value = raw === this.activation.msg ? this.activation.msg : seal(raw, "the answer", this.origins);
      state = this.state === undefined ? undefined : seal(this.state, "ctx.state", this.origins);
    } catch (error) {
      this.fail(thrownFailure(error));
      return;
    }
    if (state !== undefined && jsonEqual(state, this.committedState)) state = undefined;
    this.finish();
    if (this.backlog?.length) this.host.strayed(this.activation, this.backlog.at(-1), undefined);
    else this.host.answered(this.activation, isRouted ? String(returned.port) : "out", value, state);
  }

  private fail(failure: Failure): void {
    if (this.isWanted && this.finish()) this.host.failed(this.activation, failure);
  }
}
