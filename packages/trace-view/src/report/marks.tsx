/** How the report writes and draws scores and variants. */
import type { Estimate } from "@ain/spec/model";
import type { VNode } from "preact";

const HUES = ["accent", "amber", "teal", "violet", "green", "red"];

export const hueOf = (variant: number): string => `var(--${HUES[variant % HUES.length]})`;

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const showScore = (value: number): string =>
  value === 0 || (Math.abs(value) >= 0.005 && Math.abs(value) < 100)
    ? value.toFixed(2)
    : digits.format(value);

export const showChange = (value: number): string => (value > 0 ? "+" : "") + showScore(value);

export function showInterval({ low, high }: Estimate, show = showScore): string {
  return low === null || high === null ? "no interval" : `${show(low)} to ${show(high)}`;
}

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** It holds every interval, and 0 to 1 at least. */
export function rangeOf(estimates: readonly Estimate[]): Range {
  const ends = estimates.flatMap(({ mean, low, high }) => [low ?? mean, high ?? mean]);
  return { least: Math.floor(Math.min(0, ...ends)), most: Math.ceil(Math.max(1, ...ends)) };
}

export const shareOf = (value: number, { least, most }: Range): number => (value - least) / (most - least);

/** A variant is known by its number as well as its colour. */
export function VariantName({ name, place }: { name: string; place: number }): VNode {
  return (
    <span class="variant">
      <span class="number" style={{ background: hueOf(place) }}>
        {place + 1}
      </span>
      <bdi>{name}</bdi>
    </span>
  );
}
