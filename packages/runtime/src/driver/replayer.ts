/** Rebuilds a run by giving the engine its recorded inputs, and checks that it asks for what it asked before. */

import {
  type EffectEvent,
  type FinishEvent,
  frozen,
  type Json,
  type PerformEvent,
  type RunEvent,
  type StartEvent,
} from "@ain/spec/model";
import type { Effect } from "../engine/effects/effect.js";
import * as input from "../engine/inputs.js";
import type { Program } from "../engine/program/program.js";
import { type Hash, resultOf } from "../engine/result.js";
import { restore } from "../engine/snapshot.js";
import { type Activation, idOf } from "../engine/state/activation.js";
import { newRun, type Run } from "../engine/state/run.js";
import type { Timer } from "../engine/state/timer.js";
import { askedOf, type Divergence } from "./divergence.js";
import { FORMAT_1_DEFAULTS } from "./format-1.js";
import { isSameRequest } from "./same-request.js";

export class Replayer {
  readonly run: Run;
  /** The user's answers so far, by id. */
  readonly answers = new Map<string, Json>();
  /** Started by the engine, and not yet met in the journal. Any that are left at its end were never sent. */
  readonly unrecorded = new Map<string, Effect>();
  readonly kinds = new Map<string, Activation>();
  private readonly timers = new Map<string, Timer>();
  events = 1;
  /** A real model must never be fed what a mock search found. */
  hasMockSearch = false;
  /** Unset if the process that last had the run never let go of it. */
  finish: FinishEvent | undefined;

  constructor(
    program: Program,
    readonly start: StartEvent,
    private readonly hash: Hash,
  ) {
    const { defaults = FORMAT_1_DEFAULTS } = start;
    this.run = start.snapshot
      ? Object.assign(restore(program, start.snapshot), { defaults })
      : newRun(program, start.at, defaults);
    if (!start.snapshot) input.start(this.run, start, frozen(start.input));
    this.takeCommands();
  }

  apply(event: RunEvent): Divergence | undefined {
    this.events++;
    this.finish = undefined;
    const divergence = this.unrecordedBefore(event) ?? this.feed(event);
    this.takeCommands();
    return divergence;
  }

  private unrecordedBefore(event: RunEvent): Divergence | undefined {
    if (this.unrecorded.size === 0 || event.type === "resume" || !isInput(event)) return undefined;
    const [effect] = this.unrecorded.values();
    return effect && { id: effect.id, recorded: null, replayed: askedOf(effect) };
  }

  private feed(event: RunEvent): Divergence | undefined {
    const { run } = this;
    switch (event.type) {
      case "effect":
        return (event.host && this.perform(event)) || this.matchIntent(event);
      case "perform":
        return this.perform(event);
      case "result":
      case "error": {
        const effect = run.effects?.get(event.id);
        if (effect?.phase !== "running" && effect?.phase !== "doubt") return missing(event.id, event.type);
        if (event.type === "error")
          return void input.effectEnded(run, event.at, effect, { error: event.error });
        this.hasMockSearch ||= effect.via === "search" && (event.source === "mock" || event.mock === true);
        if (event.source === "user") this.answers.set(event.id, event.value);
        const outcome = { value: frozen(event.value), usage: event.estimated ? undefined : event.usage };
        return void input.effectEnded(run, event.at, effect, outcome, { source: event.source });
      }
      case "send":
      case "fail": {
        if (!event.host) return undefined;
        const activation = this.kinds.get(event.id);
        if (!activation) return missing(event.id, "an answer of a TypeScript kind");
        this.kinds.delete(event.id);
        if (event.type === "fail") return void input.kindFailed(run, event.at, activation, event.error);
        return void input.kindAnswered(
          run,
          event.at,
          activation,
          event.port,
          frozen(event.value),
          frozen(event.state),
        );
      }
      case "timer": {
        const timer = this.timers.get(`${event.purpose} ${event.id}`);
        return timer ? void input.timerFired(run, event.at, timer) : missing(event.id, event.purpose);
      }
      case "fact":
        return void input.factFound(run, event.at, event.name, event);
      case "tick":
        return void input.tick(run, event.at);
      case "stop":
        return void input.stop(run, event.at, event.unsent);
      case "resume":
        for (const index of [this.unrecorded, this.kinds, this.timers]) index.clear();
        input.resume(run, event);
        // Questions and sleeps are issued again, but their intents are on record already.
        run.commands = run.commands.filter(({ type }) => type !== "start");
        return undefined;
      case "finish":
        return this.matchFinish(event);
      default:
        return undefined;
    }
  }

  private perform({ id, at, effect, request }: EffectEvent | PerformEvent): Divergence | undefined {
    const activation = this.kinds.get(id.slice(0, id.lastIndexOf(":")));
    if (!activation || !this.run.program.hasOperation(effect))
      return { id, recorded: { effect, request }, replayed: null };
    input.kindPerformed(this.run, at, activation, effect, frozen(request));
    this.takeCommands();
    return undefined;
  }

  private matchIntent({ id, effect: name, request }: EffectEvent): Divergence | undefined {
    const effect = this.unrecorded.get(id);
    if (effect?.name === name && isSameRequest(effect.request, request))
      return void this.unrecorded.delete(id);
    const [instead] = this.unrecorded.values();
    return { id, recorded: { effect: name, request }, replayed: askedOf(effect ?? instead) };
  }

  private matchFinish(event: FinishEvent): Divergence | undefined {
    this.finish = event;
    const { status, steps, outputs, state_hash } = resultOf(this.run, this.hash);
    if (state_hash === event.state_hash && status === event.status) return undefined;
    return {
      id: "the end",
      recorded: {
        status: event.status,
        outputs: event.outputs,
        steps: event.steps,
        state_hash: event.state_hash,
      },
      replayed: { status, outputs, steps, state_hash },
    };
  }

  private takeCommands(): void {
    const { commands } = this.run;
    if (commands.length === 0) return;
    this.run.commands = [];
    for (const command of commands) {
      if (command.type === "start") this.unrecorded.set(command.effect.id, command.effect);
      else if (command.type === "invoke") this.kinds.set(idOf(command.activation), command.activation);
      else if (command.type === "abandon") this.kinds.delete(idOf(command.activation));
      else if (command.type === "arm")
        this.timers.set(`${command.timer.purpose} ${command.timer.id}`, command.timer);
      else if (command.type === "disarm") this.timers.delete(`${command.timer.purpose} ${command.timer.id}`);
    }
  }
}

/** As opposed to an event that the engine derives from its inputs. */
function isInput(event: RunEvent): boolean {
  if (event.type === "send" || event.type === "fail" || event.type === "effect") return event.host === true;
  return event.type !== "cancel";
}

function missing(id: string, what: string): Divergence {
  return { id, recorded: what, replayed: null };
}
