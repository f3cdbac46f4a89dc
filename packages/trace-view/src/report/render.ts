import { encodeJournal } from "@ain/journal/codec";
import type { Evaluation, FlowSpec, RunEvent } from "@ain/spec/model";
import { documentOf } from "../document.js";
import type { PackedTrace, ReportData } from "./data.js";

/** A larger page opens slowly. Further traces are left out, and every output and score stays. */
const MOST_TRACE_CHARACTERS = 64 * 1024 * 1024;

/** Gathers the traces of an evaluation as it runs, and then makes its one HTML page. */
export class EvaluationReport {
  readonly #flows: FlowSpec[] = [];
  readonly #traces: PackedTrace[][][] = [];
  #characters = 0;

  addTraces(variant: number, trial: number, runs: readonly (readonly RunEvent[])[]): void {
    if (this.#characters > MOST_TRACE_CHARACTERS) return;
    this.#traces[variant] ??= [];
    this.#traces[variant][trial] = runs.flatMap((events) => this.#packed(events) ?? []);
  }

  #packed([start, ...events]: readonly RunEvent[]): PackedTrace | undefined {
    if (start?.type !== "start") return undefined;
    const { spec } = start;
    if (!this.#flows.includes(spec)) this.#flows.push(spec);
    const journal = encodeJournal([
      { ...start, spec: { version: spec.version, main: spec.main, flows: [] } },
      ...events,
    ]);
    this.#characters += journal.length;
    return { flow: this.#flows.indexOf(spec), journal };
  }

  async render(evaluation: Evaluation): Promise<string> {
    const data: ReportData = { evaluation, flows: this.#flows, traces: this.#traces };
    const { reportScript } = await import("../generated/reportScript.js");
    // Only a `<` can end a script element.
    return documentOf(
      "Evaluation · Ainet Flow",
      JSON.stringify(data).replaceAll("<", "\\u003c"),
      reportScript,
    );
  }
}
