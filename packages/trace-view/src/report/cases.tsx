import type { Trial, TrialWrite, VariantSummary } from "@ain/spec/model";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Prose } from "../parts/controls.js";
import { Folded, Some, Value } from "../parts/value.js";
import { preview, showCount, showDuration, showUsd } from "../run/wording.js";
import type { PackedTrace, ReportData } from "./data.js";
import { showScore, VariantName } from "./marks.js";

interface CasesProps {
  readonly data: ReportData;
  readonly onTrace: (trace: PackedTrace, title: string) => void;
}

const writeWords: Record<TrialWrite["outcome"], string> = {
  mocked: "Not sent, result made up",
  sent: "Sent",
  reused: "Sent earlier, and not again",
  failed: "Sent, and failed",
  in_doubt: "In doubt",
};

/** Changes are in the order of the scores, since the first is usually the one that matters most. */
function filtersOf({ evaluation: { variants, cases } }: ReportData): Record<string, number[]> {
  const sorted = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);
  const differences = variants.flatMap(({ differences = {} }) => Object.values(differences));
  const casesWhere = (holds: (trial: Trial) => unknown): number[] =>
    sorted(variants.flatMap(({ trials }) => trials.filter(holds).map((trial) => trial.case)));
  const withWrites = casesWhere(({ writes }) => writes);
  return {
    ...(variants.length > 1 && {
      "Got worse": [...new Set(differences.flatMap(({ worse }) => worse))],
      "Got better": [...new Set(differences.flatMap(({ better }) => better))],
    }),
    Failed: casesWhere(({ error }) => error),
    ...(withWrites.length > 0 && { "With writes": withWrites }),
    All: cases.map((_, place) => place + 1),
  };
}

function toneOf({ differences }: VariantSummary, name: string, number: number): string | undefined {
  const { better, worse } = differences?.[name] ?? {};
  return worse?.includes(number) ? "worse" : better?.includes(number) ? "better" : undefined;
}

function TrialView({ data, onTrace, column, row }: CasesProps & { column: number; row: number }): VNode {
  const variant = data.evaluation.variants[column] as VariantSummary;
  const trial = variant.trials[row] as Trial;
  const { output, port, error, notes, writes = [] } = trial;
  const traces = data.traces[column]?.[row];
  return (
    <div class="trial">
      {port !== undefined && <bdi class="key">{port}</bdi>}
      {output !== undefined && <Value value={output} />}
      {error && (
        <div class="failure text">
          <code>{error.code}</code> {error.scorer !== undefined && `The scorer ${error.scorer} failed: `}
          <Prose text={error.message} />
        </div>
      )}
      {writes.map(({ effect, request, outcome }, place) => (
        <div key={place} class="write">
          <strong>{writeWords[outcome]}:</strong> <code>{effect}</code>
          <Folded label={preview(request)}>{() => <Value value={request} />}</Folded>
        </div>
      ))}
      <div class="marks">
        {Object.entries(trial.scores).map(([name, value]) => {
          const tone = toneOf(variant, name, trial.case);
          return (
            <span key={name} class="chip" data-tone={tone}>
              <bdi>{name}</bdi> {Number.isInteger(value) ? value : showScore(value)}
              {tone && (tone === "worse" ? " ↓" : " ↑")}
            </span>
          );
        })}
        <span class="muted">
          {variant.usd_per_case !== null && `${showUsd(trial.usd)} · `}
          {showDuration(trial.ms)}
        </span>
        {traces?.map((trace, place) => (
          <button
            key={place}
            type="button"
            class="more"
            onClick={() => onTrace(trace, `Case ${trial.case} · ${variant.name}`)}
          >
            {place === 0 ? "Trace" : data.flows[trace.flow]?.main}
          </button>
        ))}
        {!traces && error?.code !== "invalid_input" && <span class="muted">No room for its trace</span>}
      </div>
      {notes && (
        <div class="notes">
          <Value value={notes} />
        </div>
      )}
    </div>
  );
}

function CaseRow({ number, ...props }: CasesProps & { number: number }): VNode {
  const { cases, variants, repeat } = props.data.evaluation;
  const { line, input, expected } = cases[number - 1] ?? {};
  const rows = Array.from({ length: repeat }, (_, sample) => (number - 1) * repeat + sample);
  return (
    <div class="case">
      <div>
        <h3>
          Case {number} {line !== undefined && <span class="muted">line {line}</span>}
        </h3>
        {input !== undefined && <Value value={input} />}
        {expected !== undefined && <Value value={{ expected }} />}
      </div>
      {variants.map((_, column) => (
        <div key={column}>
          {rows.map((row) => (
            <TrialView key={row} {...props} column={column} row={row} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** The variants' outputs side by side. It opens on the cases that got worse. */
export function Cases(props: CasesProps): VNode {
  const [filters] = useState(() => filtersOf(props.data));
  const [tab, setTab] = useState(filters["Got worse"]?.length ? "Got worse" : "All");
  const numbers = filters[tab] ?? [];
  return (
    <section class="panel cases">
      <header class="tabs" role="tablist">
        {Object.entries(filters).map(([name, { length }]) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            onClick={() => setTab(name)}
          >
            {name} <span class="muted">{showCount(length)}</span>
          </button>
        ))}
      </header>
      <div class="rows" role="tabpanel" aria-label={tab} key={tab}>
        <div class="case heads">
          <div class="muted">Input</div>
          {props.data.evaluation.variants.map(({ name }, place) => (
            <div key={place}>
              <VariantName name={name} place={place} />
            </div>
          ))}
        </div>
        <Some items={numbers}>{(number) => <CaseRow key={number} {...props} number={number} />}</Some>
        {numbers.length === 0 && <p class="empty">There is no such case.</p>}
      </div>
    </section>
  );
}
