/** The workers, as the workflow sees them: each task is one activity. */
import { ainError, type CodedError, type FlowSpec } from "@ain/spec/model";
import { scheduleActivity } from "@temporalio/workflow";
import { bytesOf, errorOf, oversized, type Reply, type Setup, type Tasks } from "../protocol.js";
import type { Pace } from "./pace.js";
import { ownScope } from "./scopes.js";

/** Temporal wants a limit. Deadlines are the flow's, and heartbeats tell of a dead worker. */
const NO_DEADLINE = "3650 days";

/** The engine alone repeats an effect. The other tasks touch nothing, and go to another worker if theirs dies. */
const ATTEMPTS: Record<keyof Tasks, number> = { ainEffect: 1, ainKind: 4, ainLookUp: 4, ainAdmit: 4 };

/** No worker acted on a task that was `refused` or `unsent`. One that was `lost` may have been carried out. */
export type Report<Result> =
  { readonly result: Result } | { readonly fate: "refused" | "unsent" | "lost"; readonly error: CodedError };

export class Workers {
  constructor(
    private readonly spec: FlowSpec,
    private readonly setup: Setup,
    private readonly heartbeatMs: number,
    private readonly pace: Pace,
  ) {}

  /** `what` names the task in errors. `onSent` is told when it leaves for a worker, and if it comes back untouched. */
  async send<Name extends keyof Tasks>(
    name: Name,
    task: Tasks[Name]["task"],
    { what, signal, onSent }: { what: string; signal?: AbortSignal; onSent?: (isSent: boolean) => void },
    setup: Setup = name === "ainAdmit" ? { ...this.setup, spec: this.spec } : this.setup,
  ): Promise<Report<Tasks[Name]["result"]>> {
    const bytes = bytesOf([setup, task]);
    const tooLarge = oversized(what, bytes);
    if (tooLarge) return { fate: "unsent", error: tooLarge };
    if (!(await this.pace.enter(bytes, signal))) {
      return { fate: "unsent", error: ainError("effect_failed", `${what} was cancelled`) };
    }
    onSent?.(true);
    const reply = await this.schedule<Tasks[Name]["result"]>(name, [setup, task], what, signal);
    this.pace.leave(bytesOf(reply ?? null));
    if (!reply)
      return { fate: "lost", error: ainError("worker_crashed", `a worker was lost while it held ${what}`) };
    if ("result" in reply) return reply;
    onSent?.(false);
    if ("refusal" in reply) return { fate: "refused", error: errorOf(reply.refusal) };
    return this.send(name, task, { what, signal, onSent }, { ...setup, spec: this.spec });
  }

  private async schedule<Result>(
    name: keyof Tasks,
    args: unknown[],
    summary: string,
    signal: AbortSignal | undefined,
  ): Promise<Reply<Result> | undefined> {
    if (signal?.aborted) return undefined;
    const scope = ownScope();
    const cancel = (): void => scope.cancel();
    signal?.addEventListener("abort", cancel);
    try {
      return await scope.run(() =>
        scheduleActivity<Reply<Result>>(name, args, {
          startToCloseTimeout: NO_DEADLINE,
          heartbeatTimeout: this.heartbeatMs,
          retry: { maximumAttempts: ATTEMPTS[name] },
          cancellationType: "TRY_CANCEL",
          summary: summary.slice(0, 80).toWellFormed(),
        }),
      );
    } catch {
      return undefined;
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }
}
