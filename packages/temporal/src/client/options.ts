import type { Budget, FlowSpec } from "@ain/spec/model";

export interface WaitOptions {
  /** Stops the run as Ctrl-C does: what is in flight is cancelled, and the run can be resumed. */
  readonly signal?: AbortSignal;
}

interface Settings extends WaitOptions {
  /** Replaces the same limits of the flow's budget. */
  readonly budget?: Budget;
  /** Stops once the run has taken this many steps in all. */
  readonly stopAfter?: number;
  /** For a name that the flow uses: another model's name. */
  readonly models?: Readonly<Record<string, string>>;
  /** The folder that the flow's paths are relative to, inside the workers' own. */
  readonly baseDir?: string;
}

export interface StartOptions extends Settings {
  readonly input?: unknown;
  /** The workflow's id. A second request with the same one attaches to the first. */
  readonly runId?: string;
  /** Mocks every model, effect and person. */
  readonly mock?: boolean;
}

export interface TemporalResumeOptions extends Settings {
  /** By id: answers to questions, and the results of effects in doubt that did happen. */
  readonly answers?: Readonly<Record<string, unknown>>;
  /** Failed agents that go on, and writes in doubt that are sent again. */
  readonly retry?: readonly string[];
  /** Writes in doubt that did not happen and are not wanted. They fail. */
  readonly drop?: readonly string[];
  /** Retries the failed agents, and moves the run to `spec` if that is given. */
  readonly migrate?: boolean;
  readonly spec?: FlowSpec;
  /** With `migrate`: only finds out whether the run fits. */
  readonly dryRun?: boolean;
}
