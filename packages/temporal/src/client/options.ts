import type { Budget } from "@ain/spec/model";

export interface WaitOptions {
  /** Stops the run as Ctrl-C does: what is in flight is cancelled, and the run can be resumed. */
  readonly signal?: AbortSignal;
}

interface Limits extends WaitOptions {
  /** Replaces the same limits of the flow's budget. */
  readonly budget?: Budget;
  /** Stops once the run has taken this many steps in all. */
  readonly stopAfter?: number;
}

export interface StartOptions extends Limits {
  readonly input?: unknown;
  /** The workflow's id. A second request with the same one attaches to the first. */
  readonly runId?: string;
  /** Mocks every model, effect and person. */
  readonly mock?: boolean;
  /** For a name that the flow uses: another model's name. */
  readonly models?: Readonly<Record<string, string>>;
  /** The folder that the flow's paths are relative to, inside the workers' own. */
  readonly baseDir?: string;
}

export interface TemporalResumeOptions extends Limits {
  /** By id: answers to questions, and the results of effects in doubt that did happen. */
  readonly answers?: Readonly<Record<string, unknown>>;
  /** Effects in doubt to send again. */
  readonly retry?: readonly string[];
}
