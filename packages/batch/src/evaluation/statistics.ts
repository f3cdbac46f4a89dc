/** 95% intervals. A case is the unit: its repeats are one cluster, since they are alike in what makes it hard. */
import type { Estimate } from "@ain/spec/model";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";

/** For each case, the values of its samples. */
export type Clusters = readonly (readonly number[])[];

const LEVEL = 0.975;
/** The normal distribution's quantile at that level. */
const Z = 1.959963984540054;

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function spreadOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return meanOf(values.map((value) => (value - mean) ** 2));
}

export const isPassOrFail = (clusters: Clusters): boolean =>
  clusters.every((values) => values.every((value) => value === 0 || value === 1));

function student(values: readonly number[]): Estimate {
  const [mean, freedom] = [meanOf(values), values.length - 1];
  if (freedom === 0) return { mean, low: null, high: null };
  const margin = tQuantile(LEVEL, freedom) * Math.sqrt(spreadOf(values) / freedom);
  return { mean, low: mean - margin, high: mean + margin };
}

/** Wilson's interval, at Kish's effective size: as many as the cases if their repeats agree, and at most all samples. */
function wilson(rates: readonly number[], samples: number): Estimate {
  const mean = meanOf(rates);
  const variance = mean * (1 - mean);
  const size = variance === 0 ? rates.length : Math.min(samples, (rates.length * variance) / spreadOf(rates));
  const weight = Z ** 2 / size;
  const centre = (mean + weight / 2) / (1 + weight);
  const margin = (Z * Math.sqrt((variance + weight / 4) / size)) / (1 + weight);
  return { mean, low: mean === 0 ? 0 : centre - margin, high: mean === 1 ? 1 : centre + margin };
}

/** Bonett and Price's interval: Wald's, once each side has been given one more case that it alone passes. */
function bonettPrice(differences: readonly number[]): Estimate {
  const padded = [...differences, 1, -1];
  const [centre, margin] = [meanOf(padded), Z * Math.sqrt(spreadOf(padded) / padded.length)];
  return {
    mean: meanOf(differences),
    low: Math.max(centre - margin, -1),
    high: Math.min(centre + margin, 1),
  };
}

export function estimate(clusters: Clusters, isRate = isPassOrFail(clusters)): Estimate {
  const means = clusters.map(meanOf);
  return isRate ? wilson(means, clusters.flat().length) : student(means);
}

/** Of the differences between two variants, one for each case. */
export function pairedEstimate(differences: readonly number[], isRate: boolean): Estimate {
  return isRate ? bonettPrice(differences) : student(differences);
}
