/** Runs a kind on its record, until it answers or can only wait for an effect that has no result yet. */
import type { Kind } from "@ain/runtime";
import { type Asked, describeEnd, type KindEnd, type RelayedCall, RelayedKind } from "@ain/runtime/engine";
import { type NodeWorld, OwnWork } from "@ain/runtime/host";
import { ainError } from "@ain/spec/model";
import type { KindRound, KindTask, RecordedAsk } from "../protocol.js";

/** How long a kind's own work is waited for while it has an effect open. A socket that it keeps never ends. */
const PATIENCE_MS = 10_000;
const LOOK_AGAIN_MS = 10;

export function runRound(
  kind: Kind,
  task: KindTask,
  world: NodeWorld,
  signal: AbortSignal,
): Promise<KindRound> {
  return new Promise((resolve, reject) => new Round(task, world, { resolve, reject }).run(kind, signal));
}

class Round extends RelayedKind {
  readonly #ownWork = new OwnWork();
  #look: NodeJS.Timeout | undefined;
  #blockedSince: number | undefined;

  constructor(
    private readonly task: KindTask,
    private readonly world: NodeWorld,
    private readonly outcome: Omit<PromiseWithResolvers<KindRound>, "promise">,
  ) {
    super(task.input, world);
    for (const ask of task.asks) this.send(ask);
    for (const { ask, ...result } of task.results) this.receive(ask, result);
  }

  run(kind: Kind, signal: AbortSignal): void {
    signal.addEventListener("abort", () => this.#report({}));
    this.start((msg, context) => this.#ownWork.watch(() => kind(msg, context)), this.calls);
  }

  protected override mustRepeat({ asked }: RelayedCall): boolean {
    return !(asked as RecordedAsk).is_optional;
  }

  protected ended(end: KindEnd): void {
    this.#report({ end: this.#scrubbed(end) });
  }

  protected diverged(recorded: RelayedCall | undefined, instead: Asked | KindEnd): void {
    const what =
      "effect" in instead ? `a call of \`${instead.effect}\`` : describeEnd(this.#scrubbed(instead));
    const message = `run again on its results, the kind did not repeat its call of \`${recorded?.asked.effect}\` with the same arguments, and came to ${what}`;
    const fix =
      "Make what the kind asks for follow from its message, state and results alone, and get times and random values from an effect. Deploy that, then resume.";
    this.outcome.reject(ainError("replay_diverged", message, { fix }));
    this.#report({});
  }

  protected override workChanged(isWorking: boolean): void {
    clearTimeout(this.#look);
    if (!isWorking && !this.isOver) this.#lookLater(0);
  }

  #lookLater(delayMs: number): void {
    this.#look = this.#ownWork.aside(() => setTimeout(() => this.#blocked(), delayMs));
  }

  #blocked(): void {
    const is_busy = this.#ownWork.isUnderWay;
    this.#blockedSince ??= performance.now();
    if (!is_busy || !this.task.is_patient || this.calls.length > this.task.asks.length)
      this.#report({ is_busy });
    else if (performance.now() - this.#blockedSince > PATIENCE_MS) this.#report({});
    else this.#lookLater(LOOK_AGAIN_MS);
  }

  #scrubbed(end: KindEnd): KindEnd {
    return "failure" in end ? { failure: this.world.scrub(end.failure) } : end;
  }

  /** Work that the kind left running ends with the round. */
  #report(round: Omit<KindRound, "asks">): void {
    this.outcome.resolve({
      ...round,
      asks: this.calls.slice(this.task.asks.length).map(({ asked }) => asked),
    });
    clearTimeout(this.#look);
    this.#ownWork.close();
    this.abandon();
    this.abortSignal();
  }
}
