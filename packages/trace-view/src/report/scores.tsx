import type { Difference, Estimate, VariantSummary } from "@ain/spec/model";
import type { VNode } from "preact";
import { percent } from "../parts/controls.js";
import { showCount, showDuration, showUsd } from "../run/wording.js";
import {
  hueOf,
  type Range,
  rangeOf,
  shareOf,
  showChange,
  showInterval,
  showScore,
  VariantName,
} from "./marks.js";

function Interval({ estimate, range, place }: { estimate: Estimate; range: Range; place: number }): VNode {
  const { mean, low, high } = estimate;
  const [from, to] = [shareOf(low ?? mean, range), shareOf(high ?? mean, range)];
  return (
    <span
      class="interval"
      style={{ color: hueOf(place) }}
      title={`On a scale of ${range.least} to ${range.most}`}
    >
      <span class="span" style={{ left: percent(from), width: percent(to - from) }} />
      <span class="mean" style={{ left: percent(shareOf(mean, range)) }} />
    </span>
  );
}

function Change({ difference }: { difference: Difference }): VNode {
  const { mean, may_be_noise, better, worse } = difference;
  if (better.length + worse.length === 0) return <span class="muted">The same in every case</span>;
  const verdict = may_be_noise ? "may be noise" : mean > 0 ? "better" : "worse";
  return (
    <>
      <strong>{showChange(mean)}</strong> <span class="muted">{showInterval(difference, showChange)}</span>{" "}
      <span class="chip" data-tone={verdict}>
        {verdict}
      </span>
    </>
  );
}

export function Scores({ variants }: { variants: readonly VariantSummary[] }): VNode {
  return (
    <section class="panel scores">
      <header>
        <h2>Scores</h2>
        <span class="muted">with 95% intervals, failed cases included</span>
      </header>
      <div class="sheet">
        <table>
          {Object.keys(variants[0]?.scores ?? {}).map((name) => {
            const estimates = variants.map(({ scores }) => scores[name] as Estimate);
            return (
              <tbody key={name}>
                <tr>
                  <th colSpan={3} class="score">
                    <bdi>{name}</bdi>
                  </th>
                  <th class="change">{variants.length > 1 && "Paired difference from 1"}</th>
                </tr>
                {variants.map((variant, place) => {
                  const [estimate, difference] = [estimates[place] as Estimate, variant.differences?.[name]];
                  return (
                    <tr key={place}>
                      <td>
                        <VariantName name={variant.name} place={place} />
                      </td>
                      <td>
                        <strong>{showScore(estimate.mean)}</strong>{" "}
                        <span class="muted">{showInterval(estimate)}</span>
                      </td>
                      <td class="scale">
                        <Interval estimate={estimate} range={rangeOf(estimates)} place={place} />
                      </td>
                      <td class="change">{difference && <Change difference={difference} />}</td>
                    </tr>
                  );
                })}
              </tbody>
            );
          })}
        </table>
        <Costs variants={variants} />
      </div>
    </section>
  );
}

function Costs({ variants }: { variants: readonly VariantSummary[] }): VNode {
  return (
    <table class="costs">
      <tbody>
        <tr>
          {["", "Cost of a case", "Median time", "Failed", "Scorer failed", "Spent now"].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
        {variants.map(({ name, usd_per_case, median_ms, failed, unscored, ledger }, place) => (
          <tr key={place}>
            <td>
              <VariantName name={name} place={place} />
            </td>
            <td>{usd_per_case === null ? "Unpriced" : showUsd(usd_per_case)}</td>
            <td>{showDuration(median_ms)}</td>
            <td data-bad={failed > 0}>{showCount(failed)}</td>
            <td data-bad={unscored > 0}>{showCount(unscored)}</td>
            <td>{ledger.unpriced_calls ? "Unpriced" : showUsd(ledger.usd)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
