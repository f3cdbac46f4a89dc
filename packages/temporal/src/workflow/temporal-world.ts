import type { Kind } from "@ain/runtime";
import {
  type Activation,
  AgentError,
  type AttemptContext,
  type Driver,
  type Fact,
  idOf,
  mocked,
  mockedTools,
  type Node,
  type Run,
  type Simulated,
  type World,
  within,
} from "@ain/runtime/engine";
import { type EffectCall, frozen, type ModelRequest, mockRates, type Outcome } from "@ain/spec/model";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { workflowInfo } from "@temporalio/workflow";
import type { Admission, KindRecord, KindRound, KindTask } from "../protocol.js";
import type { Pace } from "./pace.js";
import { currentRecord, RemoteKind } from "./remote-kind.js";
import { nextTask, nextTurn, setTimer } from "./scopes.js";
import type { Workers } from "./workers.js";

export function hash(text: string): string {
  return bytesToHex(sha256(new TextEncoder().encode(text)));
}

export interface SharedState {
  readonly run: Run;
  readonly admission: Admission;
  readonly isMock: boolean;
  readonly workers: Workers;
  readonly pace: Pace;
  /** By the place in the run of each kind that is under way. */
  readonly kindRecords: Map<string, KindRecord>;
  /** By attempt and effect: when the mock's answer that is on its way arrives. */
  readonly mockDues: Map<string, number>;
}

/** What the next execution needs to know beside the engine's own state. */
export interface UnderWay {
  readonly kinds: readonly [string, KindRecord][];
  readonly mocks: readonly [string, number][];
}

/** Temporal's primitives, for one driver. */
export class TemporalWorld implements World {
  readonly virtualTime: boolean;
  readonly hash = hash;
  readonly now = Date.now;
  readonly setTimer = setTimer;
  /** The run was stopped so that it can continue as new. */
  wantsRenewal = false;
  readonly driver: Driver;
  private readonly tasks: (() => void)[] = [];
  /** The effects that a worker has, or may have. */
  private readonly sent = new Set<string>();

  constructor(
    private readonly shared: SharedState,
    driverIn: (world: World) => Driver,
  ) {
    this.virtualTime = shared.isMock;
    this.driver = driverIn(this);
  }

  runId(): string {
    return workflowInfo().workflowId;
  }

  defer(task: () => void): void {
    if (this.tasks.push(task) === 1) void this.runTasks();
  }

  /** The attempts that no worker has been given. */
  withhold(): string[] {
    const effects = [...(this.shared.run.effects?.values() ?? [])];
    return effects.flatMap(({ id, phase }) => (phase === "running" && !this.sent.has(id) ? id : []));
  }

  simulate(call: EffectCall): Simulated | undefined {
    const { supplied, mocks_search } = this.shared.admission;
    if (supplied.includes(call.effect)) return undefined;
    const isMockModel =
      (call.via === "llm" || call.via === "embed") &&
      Object.hasOwn(mockRates, (call.request as unknown as ModelRequest).model);
    const isMocked = this.virtualTime || isMockModel || (call.via === "search" && mocks_search);
    return isMocked ? this.mock(call) : undefined;
  }

  wouldSimulate({ effect }: EffectCall): "mock" | undefined {
    return this.virtualTime && !this.shared.admission.supplied.includes(effect) ? "mock" : undefined;
  }

  /** A mock that was taken back keeps its time of arrival, so that continuing as new changes no race. */
  private mock(call: EffectCall): Simulated {
    const { run, mockDues } = this.shared;
    const simulated = mocked(call);
    const attempt = `${call.attempt} ${call.id}`;
    const due = mockDues.get(attempt) ?? run.now + simulated.latency_ms;
    mockDues.set(attempt, due);
    return { ...simulated, latency_ms: Math.max(0, due - run.now) };
  }

  async perform(call: EffectCall, { signal }: AttemptContext): Promise<Outcome> {
    const onSent = (isSent: boolean): void =>
      void (isSent ? this.sent.add(call.id) : this.sent.delete(call.id));
    const what = `the call of \`${call.effect}\``;
    const report = await this.shared.workers.send("ainEffect", call, { what, signal, onSent });
    if (!signal.aborted) onSent(false);
    if ("result" in report) return frozen(report.result);
    const { code, message, fix } = report.error;
    const isLost = report.fate === "lost";
    return {
      error: {
        code,
        message,
        fix,
        delivery: isLost ? "unknown" : "none",
        ...(isLost && { transient: true }),
      },
    };
  }

  kind(node: Node, activation: Activation): Kind {
    const { run, kindRecords } = this.shared;
    const id = idOf(activation);
    const record = currentRecord(run, activation, kindRecords.get(id));
    kindRecords.set(id, record);
    return (msg, context) =>
      new RemoteKind(activation, record, context, (task, signal) => this.runKind(node, task, signal)).answer(
        msg,
      );
  }

  underWay(): UnderWay {
    const { run, kindRecords, mockDues } = this.shared;
    const open = new Set([...within(run)].map(idOf));
    return {
      kinds: [...kindRecords].filter(([id]) => open.has(id)),
      mocks: [...mockDues].filter(([attempt]) => run.effects?.has(attempt.slice(attempt.indexOf(" ") + 1))),
    };
  }

  async lookUp(name: string): Promise<Fact> {
    const { run, workers } = this.shared;
    if (this.virtualTime && name.startsWith("tools:"))
      return mockedTools(run.program, name.slice("tools:".length));
    const report = await workers.send("ainLookUp", name, { what: `the look-up of ${name}` });
    if ("error" in report) throw report.error;
    return frozen(report.result);
  }

  private async runKind({ spec }: Node, task: KindTask, signal: AbortSignal): Promise<KindRound> {
    const { driver } = this;
    // The driver takes a kind that has an effect open to be waiting, and would park the run under it.
    driver.workChanged(1);
    const report = await this.shared.workers.send("ainKind", task, {
      what: `the task of the kind \`${spec.kind}\``,
      signal,
    });
    this.defer(() => {
      driver.workChanged(-1);
      driver.blocked();
    });
    if ("result" in report) return report.result;
    // A worker that lacks something is the operator's to mend, so the run stays resumable.
    if (report.fate === "refused" && !signal.aborted) driver.abort(report.error);
    const { code, message, fix } = report.error;
    throw new AgentError({ code, message, fix });
  }

  private async runTasks(): Promise<void> {
    while (this.tasks.length > 0) {
      if (this.shared.pace.isTaskOverlong) await nextTask();
      await nextTurn();
      try {
        this.renewIfDue();
        this.tasks[0]?.();
      } catch (error) {
        this.driver.abort(error);
      }
      this.tasks.shift();
    }
  }

  /** With no activity pending, a stop loses nothing. Mocks in flight are taken back, if they cannot be waited for. */
  private renewIfDue(): void {
    const { pace, run } = this.shared;
    if (pace.pending > 0 || run.stopped || !pace.isLong || this.driver.isFinished) return;
    if (this.driver.schedule.hasArrivals && !pace.isFull) return;
    this.wantsRenewal = true;
    this.driver.interrupt();
  }
}
