import type { Evaluation } from "@ain/spec/model";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { IconButton, Prose } from "../parts/controls.js";
import { plural, showCount, showDuration, showUsd } from "../run/wording.js";
import { Cases } from "./cases.js";
import { Chart } from "./chart.js";
import type { ReportData } from "./data.js";
import { Scores } from "./scores.js";
import { type OpenTrace, TraceDialog } from "./trace-dialog.js";

function flipScheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function Top({ evaluation }: { evaluation: Evaluation }): VNode {
  const { cases, variants, repeat, ledger, scoring } = evaluation;
  const calls = (sort: "made" | "reused"): string =>
    showCount([...variants, scoring].reduce((sum, { calls }) => sum + calls[sort], 0));
  const figures = {
    "Spent now": showUsd(ledger.usd) + (ledger.unpriced_calls ? " + unpriced" : ""),
    "Of it on scorers": showUsd(scoring.ledger.usd),
    "Calls made": calls("made"),
    "Calls reused": calls("reused"),
  };
  return (
    <header class="top">
      <div class="title">
        <h1>Evaluation</h1>
        <span class="began muted">
          {plural(cases.length, "case")} · {plural(variants.length, "variant")} · {plural(repeat, "sample")}{" "}
          of each
        </span>
      </div>
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <strong>{figure}</strong>
            </dd>
          </div>
        ))}
      </dl>
      <IconButton icon="theme" label="Light or dark" onClick={flipScheme} />
    </header>
  );
}

/** What must be known before the scores are believed. */
function Notices({ evaluation: { error, variants, scoring } }: { evaluation: Evaluation }): VNode {
  const writes = variants.flatMap(({ mocked_writes }) => Object.entries(mocked_writes));
  const effects = [...new Set(writes.map(([effect]) => `\`${effect}\``))].join(", ");
  const count = writes.reduce((sum, [, each]) => sum + each, 0);
  const onMocks = [...variants, { ...scoring, name: "the scorers" }].filter(({ calls }) => calls.mock > 0);
  return (
    <>
      {error && (
        <p class="notice" data-failed="true">
          <code>{error.code}</code> <Prose text={error.message} />
        </p>
      )}
      {count > 0 && (
        <p class="notice">
          <strong>{plural(count, "write")} not sent.</strong>{" "}
          <Prose
            text={`The flows went on with made-up results for ${effects}, and took any approval as given.`}
          />
        </p>
      )}
      {onMocks.length > 0 && (
        <p class="notice">
          <strong>Mock answers.</strong> Some or all of the answers, prices and times are made up, for{" "}
          {new Intl.ListFormat("en").format(onMocks.map(({ name }) => name))}.
        </p>
      )}
    </>
  );
}

function Charts({ evaluation: { variants } }: { evaluation: Evaluation }): VNode | null {
  const names = Object.keys(variants[0]?.scores ?? {});
  const [score, setScore] = useState(names[0]);
  if (score === undefined) return null;
  return (
    <section class="panel charts">
      <header>
        <select
          aria-label="Score"
          value={score}
          onChange={({ currentTarget }) => setScore(currentTarget.value)}
        >
          {names.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        <h2>against cost and time</h2>
      </header>
      <div>
        <Chart
          variants={variants}
          score={score}
          title="Cost of a case"
          measure={(each) => each.usd_per_case}
          show={showUsd}
        />
        <Chart
          variants={variants}
          score={score}
          title="Median time"
          measure={(each) => each.median_ms}
          show={showDuration}
        />
      </div>
    </section>
  );
}

export function Report({ data }: { data: ReportData }): VNode {
  const { evaluation, flows } = data;
  const [trace, setTrace] = useState<OpenTrace>();
  return (
    <>
      <section class="ain-viewer ain-report" aria-label="Evaluation">
        <div class="page">
          <Top evaluation={evaluation} />
          <Notices evaluation={evaluation} />
          <div class="overview">
            <Scores variants={evaluation.variants} />
            <Charts evaluation={evaluation} />
          </div>
          <Cases
            data={data}
            onTrace={({ flow, journal }, title) =>
              setTrace(flows[flow] && { title, journal, spec: flows[flow] })
            }
          />
        </div>
      </section>
      {trace && <TraceDialog trace={trace} onClose={() => setTrace(undefined)} />}
    </>
  );
}
