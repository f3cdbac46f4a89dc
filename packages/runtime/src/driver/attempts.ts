/** Carries out the effects that the engine starts: really, by simulation, or by asking a person. */

import type { EffectCall, ModelReply, Outcome, StreamEvent } from "@ain/spec/model";
import { lacksRealApproval, unapproved } from "../engine/effects/approval.js";
import { effectPlace, isWanted } from "../engine/effects/effect.js";
import type { Origin } from "../engine/effects/outcome.js";
import { isQuestion, questionOf } from "../engine/result.js";
import type { Effect } from "../engine/state/effect.js";
import type { Run } from "../engine/state/run.js";
import { callOf } from "./call.js";
import { checkAnswer } from "./decisions.js";
import { LazySignal } from "./lazy-signal.js";
import type { Intent, Recorder } from "./recorder.js";
import type { Arrival, Schedule } from "./schedule.js";
import type { Asker } from "./user-code.js";
import type { AttemptContext, Simulated, World } from "./world.js";

export interface AttemptHost {
  readonly run: Run;
  readonly world: World;
  readonly recorder: Recorder | undefined;
  readonly schedule: Schedule;
  ended(effect: Effect, outcome: Outcome, origin?: Origin, at?: number): void;
  /** Something changed that is no input to the engine. */
  wake(): void;
}

const APPROVED = Object.freeze({ approved: true });

class Attempt extends LazySignal implements AttemptContext, Intent {
  readonly attempt: number;
  onText: ((text: string) => void) | undefined;
  hasStreamed = false;

  constructor(
    readonly effect: Effect,
    readonly begin: () => void,
  ) {
    super();
    this.attempt = effect.attempt;
  }
}

export class Attempts {
  /** Real attempts, from their intent to their outcome. */
  readonly inFlight = new Set<Effect>();
  /** Open questions, and those of them that a person is being asked just now. */
  readonly questions = new Set<Effect>();
  readonly asking = new Set<Effect>();

  constructor(private readonly host: AttemptHost) {}

  start(effect: Effect): void {
    if (effect.via === "timer" || effect.phase !== "running") return;
    const { run, world, recorder, schedule } = this.host;
    const call = callOf(run, effect, world.runId());
    const attempt: Attempt = new Attempt(effect, () => void this.carryOut(attempt, call));
    effect.handle = attempt;
    if (effect.via === "llm" && recorder?.listener) attempt.onText = (text) => this.streamText(attempt, text);

    const simulated = this.simulate(effect, call);
    if (simulated) return schedule.addArrival({ ...simulated, effect, attempt: effect.attempt });
    if (effect.via === "human") this.questions.add(effect);
    if (effect.via === "human" && !world.ask) return;
    (effect.via === "human" ? this.asking : this.inFlight).add(effect);
    if (recorder) recorder.whenDurable(attempt);
    else attempt.begin();
  }

  /** An approval is simulated only for a call that will be too, and is checked again when that call starts. */
  private simulate(effect: Effect, call: EffectCall): Simulated | undefined {
    const { run, world } = this.host;
    const { subject } = effect;
    if (subject) {
      const next = { ...callOf(run, subject, world.runId()), attempt: subject.attempt + 1 };
      const source = subject.needsPerson ? undefined : world.wouldSimulate?.(next);
      return source && { outcome: { value: APPROVED }, latency_ms: 0, origin: { source } };
    }
    const simulated = world.simulate(call);
    if (simulated || !lacksRealApproval(run, effect)) return simulated;
    return { outcome: { error: unapproved }, latency_ms: 0, origin: {} };
  }

  hasBegun({ handle, attempt }: Effect): boolean {
    return handle instanceof Attempt && handle.attempt === attempt;
  }

  arrive({ effect, outcome, origin }: Arrival, at: number): void {
    if (effect.via === "llm" && "value" in outcome)
      (effect.handle as Attempt).onText?.((outcome.value as unknown as ModelReply).text);
    this.end(effect, outcome, origin, at);
  }

  end(effect: Effect, outcome: Outcome, origin?: Origin, at?: number): void {
    this.forget(effect);
    if (
      effect.via === "llm" &&
      ("error" in outcome || (outcome.value as unknown as ModelReply).finish !== "stop")
    ) {
      this.withdraw(effect);
    }
    this.host.ended(effect, outcome, origin, at);
  }

  abort(effect: Effect): void {
    this.forget(effect);
    this.withdraw(effect);
    if (effect.handle instanceof Attempt) LazySignal.abort(effect.handle);
  }

  abortAll(): void {
    for (const effect of [...this.inFlight, ...this.asking]) this.abort(effect);
  }

  withdraw(effect: Effect): void {
    const attempt = effect.handle;
    if (!(attempt instanceof Attempt) || !attempt.hasStreamed) return;
    attempt.hasStreamed = false;
    this.stream(attempt, { type: "withdraw" });
  }

  private forget(effect: Effect): void {
    this.inFlight.delete(effect);
    this.questions.delete(effect);
    this.asking.delete(effect);
  }

  private streamText(attempt: Attempt, text: string): void {
    if (!isWanted(attempt) || text === "") return;
    attempt.hasStreamed = true;
    this.stream(attempt, { type: "text", text });
  }

  private stream(
    { effect, attempt }: Attempt,
    body: { type: "withdraw" } | { type: "text"; text: string },
  ): void {
    const { run, world, recorder } = this.host;
    const at = Math.max(run.now, world.now());
    const { id, agent } = effectPlace(effect);
    // One is made for each token, and spreading is several times slower.
    const event: StreamEvent =
      body.type === "text"
        ? { type: "text", text: body.text, at, id, agent, attempt }
        : { type: "withdraw", at, id, agent, attempt };
    recorder?.stream(event);
  }

  private async carryOut(attempt: Attempt, call: EffectCall): Promise<void> {
    const { world } = this.host;
    if (world.ask && call.via === "human") return this.ask(attempt, world.ask);
    const outcome = await world.perform(call, attempt);
    if (isWanted(attempt)) this.end(attempt.effect, outcome);
  }

  private async ask({ effect, signal }: Attempt, ask: Asker): Promise<void> {
    let problem: string | undefined;
    try {
      while (isQuestion(effect) && !signal.aborted) {
        const answer = checkAnswer(this.host.run, effect, await ask(questionOf(effect), { signal, problem }));
        if ("problem" in answer) problem = answer.problem;
        else if (isQuestion(effect) && !signal.aborted) this.end(effect, answer, { source: "user" });
        // An asker that repeats a wrong answer at once must not starve signals and timers.
        await new Promise<void>((resolve) => this.host.world.defer(resolve));
      }
    } catch {
      this.asking.delete(effect);
      this.host.wake();
    }
  }
}
