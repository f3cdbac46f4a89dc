import type { Evaluation, FlowSpec } from "@ain/spec/model";

/** A run's journal without its flow, which all runs of a variant share. `flow` is that flow's place in `flows`. */
export interface PackedTrace {
  readonly flow: number;
  readonly journal: string;
}

export interface ReportData {
  readonly evaluation: Evaluation;
  readonly flows: readonly FlowSpec[];
  /** By variant and trial: the flow's run, and then each scorer's. Null where the page had no room. */
  readonly traces: readonly (readonly (readonly PackedTrace[] | null)[] | null)[];
}
