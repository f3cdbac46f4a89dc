/** One run in Temporal, through all of its executions. */
import { setTimeout as delay } from "node:timers/promises";
import { LineCodec } from "@ain/journal/codec";
import { ainError, type RunEvent, type RunResult } from "@ain/spec/model";
import { type Client, type WorkflowHandle, WorkflowNotFoundError } from "@temporalio/client";
import {
  cancelSignal,
  type DocumentName,
  errorOf,
  executionsQuery,
  objectionQuery,
  pageQuery,
  type RestingRun,
  type ResumeRequest,
  type RunMemo,
  readPages,
  resumeUpdate,
  stopSignal,
  WORKFLOW_TYPE,
} from "../protocol.js";

const POLL_MS = { first: 100, longest: 1000 };

function unlessEnded(error: unknown): void {
  if (!(error instanceof WorkflowNotFoundError)) throw error;
}

export class RunHandle {
  private readonly handle: WorkflowHandle;

  constructor(
    private readonly client: Client,
    private readonly runId: string,
  ) {
    this.handle = client.workflow.getHandle(runId);
  }

  async describe(): Promise<RunMemo & { readonly isOpen: boolean; readonly taskQueue: string }> {
    const { type, memo, status, taskQueue } = await this.handle.describe();
    if (type !== WORKFLOW_TYPE)
      throw ainError("invalid_argument", `the workflow \`${this.runId}\` is not a run of a flow`);
    return { ...memo, taskQueue, isOpen: status.name === "RUNNING" || status.name === "CONTINUED_AS_NEW" };
  }

  /** Waits until the run ends or rests. The end is heard of at once; for a rest it looks at the workflow's memo. */
  async result(signal: AbortSignal | undefined): Promise<RunResult> {
    const waiting = new AbortController();
    const ended = this.client.withAbortSignal(waiting.signal, () => this.handle.result());
    try {
      const result: RunResult | null = await Promise.race([ended, this.rested(signal, waiting.signal)]);
      return result ?? JSON.parse(await this.read("result"));
    } finally {
      waiting.abort();
    }
  }

  async resume(request: ResumeRequest): Promise<void> {
    try {
      await this.handle.executeUpdate(resumeUpdate, { args: [request] });
    } catch (error) {
      if (!(error instanceof WorkflowNotFoundError)) throw error;
      const objection = (await this.describe()).refused
        ? null
        : await this.handle.query(objectionQuery, request);
      // One that was terminated at work will never be free, and its result says why.
      if (objection && objection.code !== "run_locked") throw errorOf(objection);
    }
  }

  stop(): Promise<void> {
    return this.handle.signal(stopSignal).catch(unlessEnded);
  }

  /** A workflow of format 1 knows only Temporal's own cancellation. */
  async cancel(): Promise<void> {
    const { format, isOpen } = await this.describe();
    if (isOpen) await (format ? this.handle.signal(cancelSignal) : this.handle.cancel()).catch(unlessEnded);
  }

  /** Waits for the workflow's end. */
  async end(): Promise<RunResult> {
    return (await this.handle.result()) ?? JSON.parse(await this.read("result"));
  }

  /** Null while the run is at work. */
  async atRest(): Promise<RestingRun | null> {
    return JSON.parse(await this.read("resting"));
  }

  /** The journal so far: the events of each execution in turn. */
  async *events(): AsyncGenerator<RunEvent[]> {
    if ((await this.describe()).refused) await this.handle.result();
    for (const execution of await this.handle.query(executionsQuery)) {
      const text = await this.read("journal", execution).catch((error) => {
        throw error instanceof WorkflowNotFoundError ? this.forgotten() : error;
      });
      const codec = new LineCodec();
      const events = text
        .split("\n")
        .slice(0, -1)
        .map((line) => codec.decode(line));
      if (!events.every((event) => event !== undefined)) {
        throw ainError("journal_corrupt", `the workers disagree on the journal of \`${this.runId}\``, {
          fix: "Give all the workers of the task queue the same version of @ain/temporal.",
        });
      }
      yield events;
    }
  }

  private async rested(stop: AbortSignal | undefined, done: AbortSignal): Promise<RunResult> {
    let hasStopped = false;
    for (let wait = POLL_MS.first; ; wait = Math.min(1.5 * wait, POLL_MS.longest)) {
      await delay(wait, undefined, { signal: done });
      if (stop?.aborted && !hasStopped) {
        hasStopped = true;
        await this.stop();
      }
      const result: RunResult | null = (await this.describe()).resting
        ? JSON.parse(await this.read("result"))
        : null;
      if (result) return result;
    }
  }

  private read(name: DocumentName, execution?: string): Promise<string> {
    const handle = this.client.workflow.getHandle(this.runId, execution);
    return readPages((offset) => handle.query(pageQuery, name, offset));
  }

  private forgotten(): Error {
    return ainError(
      "journal_missing",
      `Temporal no longer keeps the early part of the run \`${this.runId}\``,
      {
        fix: "Make the namespace's retention longer than the longest run.",
      },
    );
  }
}
