import type { OutsideFlags } from "../run/options.js";
import type { TemporalFlags } from "../run/temporal-options.js";

export interface BatchFlags extends OutsideFlags, TemporalFlags {
  readonly inputs: string;
  readonly out: string;
  readonly flow?: string;
  readonly workers?: string;
  readonly concurrency?: string;
  readonly retryFailed?: boolean;
  readonly migrate?: boolean;
  readonly decimal?: string;
  readonly rowBudget?: readonly string[];
}
