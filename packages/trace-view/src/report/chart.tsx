import type { Estimate, VariantSummary } from "@ain/spec/model";
import type { VNode } from "preact";
import { hueOf, rangeOf, shareOf, showInterval, showScore } from "./marks.js";

const PLOT = { left: 36, right: 254, top: 12, bottom: 172 };
const TICKS = [0, 0.5, 1];

interface ChartProps {
  readonly variants: readonly VariantSummary[];
  readonly score: string;
  readonly title: string;
  /** A variant that has null is left out. */
  readonly measure: (variant: VariantSummary) => number | null;
  readonly show: (amount: number) => string;
}

function roundAbove(amount: number): number {
  if (amount <= 0) return 1;
  const unit = 10 ** Math.floor(Math.log10(amount));
  return unit * ([2, 4, 6, 8, 10].find((step) => step * unit > 1.05 * amount) ?? 20);
}

/** A score, with its interval, against what it costs. */
export function Chart({ variants, score, title, measure, show }: ChartProps): VNode {
  const amounts = variants.map(measure);
  const range = rangeOf(variants.map(({ scores }) => scores[score] as Estimate));
  const most = roundAbove(Math.max(...amounts.map((amount) => amount ?? 0)));
  const x = (amount: number): number => PLOT.left + (amount / most) * (PLOT.right - PLOT.left);
  const y = (value: number): number => PLOT.bottom - shareOf(value, range) * (PLOT.bottom - PLOT.top);
  return (
    <svg class="chart" viewBox="0 0 264 210" role="img" aria-label={`${score} against ${title}`}>
      {TICKS.map((share) => {
        const value = range.least + share * (range.most - range.least);
        return (
          <g key={share}>
            <path
              class="grid"
              d={`M${PLOT.left} ${y(value)}H${PLOT.right}M${x(share * most)} ${PLOT.top}V${PLOT.bottom}`}
            />
            <text x={PLOT.left - 6} y={y(value) + 3} text-anchor="end">
              {showScore(value)}
            </text>
            <text x={x(share * most)} y={PLOT.bottom + 18} text-anchor={share === 1 ? "end" : "middle"}>
              {show(share * most)}
            </text>
          </g>
        );
      })}
      <text x={x(most / 2)} y={PLOT.bottom + 33}>
        {amounts.includes(null) ? `${title}, without the unpriced` : title}
      </text>
      {variants.map(({ name, scores }, place) => {
        const [amount = null, estimate] = [amounts[place], scores[score] as Estimate];
        if (amount === null) return null;
        const { mean, low, high } = estimate;
        return (
          <g key={place} class="point" style={{ color: hueOf(place) }}>
            <title>{`${name}: ${showScore(mean)} (${showInterval(estimate)}) at ${show(amount)}`}</title>
            <path d={`M${x(amount)} ${y(low ?? mean)}V${y(high ?? mean)}`} />
            <circle cx={x(amount)} cy={y(mean)} r={8} />
            <text x={x(amount)} y={y(mean) + 3.5}>
              {place + 1}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
