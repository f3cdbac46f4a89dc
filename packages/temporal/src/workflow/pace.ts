/** Keeps one execution inside Temporal's limits: it holds activities back, and says when to continue as new. */
import { workflowInfo } from "@temporalio/workflow";
import { PAYLOAD_BYTES } from "../protocol.js";
import { nextTask } from "./scopes.js";

const MB = 1024 * 1024;

/** Growth after which the run continues as new at its next quiet moment. */
const LONG = { events: 2000, bytes: 4 * MB, steps: 20_000 };
/** Growth after which no activity starts, so that such a moment comes. Temporal ends a run at 51,200 events. */
const FULL = { events: 12_000, bytes: 12 * MB, steps: 40_000 };
/** A workflow task has a deadline, so one with this many steps hands over to the next. */
const TASK_STEPS = 12_000;
/** The results of all pending activities must fit below this. Temporal ends a run at 50 MB. */
const HISTORY_BYTES = 40 * MB;
/** What a result is taken to need, until a larger one comes. It keeps pending activities far below 2,000. */
const LEAST_RESULT_BYTES = MB / 8;

interface Waiter {
  readonly bytes: number;
  admit(): void;
}

export class Pace {
  pending = 0;
  private readonly waiters = new Set<Waiter>();
  private resultBytes = LEAST_RESULT_BYTES;
  private began = { events: 0, bytes: 0, steps: 0 };
  private steps = (): number => 0;
  /** The commands of one workflow task travel in one message of 4 MB at most. */
  private task = { id: -1, bytes: 0, steps: 0 };
  private isAwaitingTask = false;

  /** Growth counts from here, so that a large state to begin with does not end the execution at once. */
  begin(steps: () => number): void {
    const { historyLength, historySize } = workflowInfo();
    this.steps = steps;
    this.began = { events: historyLength, bytes: historySize, steps: steps() };
    this.task.steps = steps();
  }

  get isLong(): boolean {
    return this.hasGrown(LONG);
  }

  get isFull(): boolean {
    return this.hasGrown(FULL);
  }

  get isTaskOverlong(): boolean {
    return this.steps() - this.currentTask().steps > TASK_STEPS;
  }

  /** Resolves to true when the activity may be scheduled, or to false if it was cancelled first. */
  enter(bytes: number, signal: AbortSignal | undefined): Promise<boolean> {
    return new Promise((resolve) => {
      if (signal?.aborted) return resolve(false);
      const settle = (isAdmitted: boolean): void => {
        this.waiters.delete(waiter);
        signal?.removeEventListener("abort", cancel);
        resolve(isAdmitted);
      };
      const cancel = (): void => settle(false);
      const waiter = { bytes, admit: () => settle(true) };
      signal?.addEventListener("abort", cancel);
      this.waiters.add(waiter);
      this.admit();
    });
  }

  leave(resultBytes: number): void {
    this.pending--;
    this.resultBytes = Math.max(this.resultBytes, resultBytes);
    this.admit();
  }

  private hasGrown({ events, bytes, steps }: typeof LONG): boolean {
    const { historyLength, historySize } = workflowInfo();
    const { began } = this;
    return (
      historyLength - began.events > events ||
      historySize - began.bytes > bytes ||
      this.steps() - began.steps > steps
    );
  }

  private currentTask(): Pace["task"] {
    const id = workflowInfo().historyLength;
    if (id !== this.task.id) this.task = { id, bytes: 0, steps: this.steps() };
    return this.task;
  }

  private admit(): void {
    for (const waiter of this.waiters) {
      const room = HISTORY_BYTES - workflowInfo().historySize;
      if (this.isFull || (this.pending > 0 && (this.pending + 1) * this.resultBytes > room)) return;
      const task = this.currentTask();
      if (task.bytes + waiter.bytes > PAYLOAD_BYTES) return void this.admitInNextTask();
      task.bytes += waiter.bytes;
      this.pending++;
      waiter.admit();
    }
  }

  private async admitInNextTask(): Promise<void> {
    if (this.isAwaitingTask) return;
    this.isAwaitingTask = true;
    await nextTask();
    this.isAwaitingTask = false;
    this.admit();
  }
}
