/** Where clients meet a run: it keeps the journal, answers queries, and takes updates and signals. */
import { LineCodec } from "@ain/journal/codec";
import type { Log } from "@ain/runtime/engine";
import { ainError, CodedError, type Json, type RunEvent, type RunResult } from "@ain/spec/model";
import { setHandler, workflowInfo } from "@temporalio/workflow";
import {
  bytesOf,
  cancelSignal,
  type DocumentName,
  executionsQuery,
  failureOf,
  objectionQuery,
  PAYLOAD_BYTES,
  type Page,
  pageQuery,
  type RestingRun,
  type ResumeRequest,
  refusalOf,
  resumeUpdate,
  stopSignal,
} from "../protocol.js";

export interface ResumeTarget {
  /** Throws a `CodedError` unless the run can take these now. */
  check(request: ResumeRequest): void;
  take(request: ResumeRequest): Promise<void>;
  interrupt(): void;
  cancel(): void;
  atRest(): RestingRun;
}

export class RunHandlers implements Log {
  /** Temporal's ids of the run's executions, this one last. */
  readonly executions: readonly string[];
  /** The user's answers so far, by id. */
  readonly answers = new Map<string, Json>();
  target: ResumeTarget | undefined;
  /** Set while the run rests, and once it has ended. */
  result: RunResult | undefined;
  state = "";
  wantsStop = false;
  wantsCancel = false;
  /** Temporal cancelled the workflow. That closes it, and leaves the run itself resumable from its journal. */
  isClosing = false;
  private events = 0;
  private readonly codec = new LineCodec();
  private readonly unencoded: RunEvent[] = [];
  private journal = "";

  constructor(earlier: readonly string[]) {
    this.executions = [...earlier, workflowInfo().runId];
    setHandler(pageQuery, (name, offset) => this.page(name, offset));
    setHandler(executionsQuery, () => this.executions);
    setHandler(objectionQuery, (request) => {
      const objection = this.objectionTo(request);
      return objection ? refusalOf(objection) : null;
    });
    setHandler(stopSignal, () => this.stop());
    setHandler(cancelSignal, () => {
      this.wantsCancel = true;
      this.target?.cancel();
    });
    setHandler(resumeUpdate, (request) => this.take(request), {
      validator: (request) => {
        const objection = this.objectionTo(request);
        if (objection) throw failureOf(objection);
      },
    });
  }

  get isUnstarted(): boolean {
    return !this.target && this.executions.length === 1;
  }

  /** It changes whenever the run does. */
  get revision(): string {
    return `${this.executions.length}.${this.events}`;
  }

  /** The history already holds all that the events follow from, so they are kept in memory alone. */
  append(event: RunEvent): void {
    this.events++;
    this.unencoded.push(event);
    if (event.type === "result" && event.source === "user") this.answers.set(event.id, event.value);
  }

  /** Temporal commits a workflow task before any activity that it schedules can start. */
  async sync(): Promise<void> {}

  close(): void {
    this.isClosing = true;
    this.stop();
  }

  private async take(request: ResumeRequest): Promise<void> {
    try {
      await this.target?.take(request);
    } catch (error) {
      throw failureOf(error instanceof CodedError ? error : ainError("invalid_input", String(error)));
    }
  }

  private stop(): void {
    if (this.result) return;
    this.wantsStop = true;
    this.target?.interrupt();
  }

  private objectionTo(request: ResumeRequest): CodedError | undefined {
    if (!this.target) return ainError("run_locked", "the run is starting");
    try {
      this.target.check(request);
      return undefined;
    } catch (error) {
      return error instanceof CodedError ? error : ainError("invalid_input", String(error));
    }
  }

  private page(name: DocumentName, offset: number): Page {
    const whole = this.document(name);
    // An ended execution is replayed for each page, so pages are as large as a payload allows.
    for (let length = PAYLOAD_BYTES; ; length = Math.floor(0.8 * length)) {
      const page = { text: whole.slice(offset, offset + length), is_last: offset + length >= whole.length };
      if (bytesOf(page) <= PAYLOAD_BYTES) return page;
    }
  }

  private document(name: DocumentName): string {
    if (name === "state") return this.state;
    if (name === "resting") return JSON.stringify((this.result && this.target?.atRest()) ?? null);
    if (name === "result") return JSON.stringify(this.result ?? null);
    for (const event of this.unencoded.splice(0)) this.journal += this.codec.encode(event);
    return this.journal;
  }
}
