/** USD per million tokens. */
export interface Rates {
  readonly input: number;
  readonly output: number;
  readonly cache_read?: number;
  readonly cache_write?: number;
  /** Rates that replace these for a whole call whose input is over `above` tokens, in rising order. */
  readonly tiers?: readonly (Omit<Rates, "tiers"> & { readonly above: number })[];
}

/** Cached tokens are part of `input_tokens`, and reasoning tokens part of `output_tokens`. */
export interface Usage {
  readonly input_tokens: number;
  readonly output_tokens: number;
  readonly cache_read_tokens?: number;
  readonly cache_write_tokens?: number;
}

export const mockRates: Readonly<Record<string, Rates>> = {
  "mock-fast": { input: 0.25, output: 1.25 },
  "mock-strong": { input: 1, output: 5 },
  "mock-embed": { input: 0.02, output: 0 },
};

/** Money is counted in whole billionths of a dollar. */
export function toNanos(usd: number): number {
  return Math.round(usd * 1e9);
}

export function toUsd(nanos: number): number {
  return nanos / 1e9;
}

const picosPerToken = (rate: number): number => Math.round(rate * 1e6);

export function costNanos(rates: Rates, usage: Usage): number {
  const tier = rates.tiers?.findLast(({ above }) => usage.input_tokens > above) ?? rates;
  const read = usage.cache_read_tokens ?? 0;
  const written = usage.cache_write_tokens ?? 0;
  const picos =
    Math.max(0, usage.input_tokens - read - written) * picosPerToken(tier.input) +
    read * picosPerToken(tier.cache_read ?? tier.input) +
    written * picosPerToken(tier.cache_write ?? tier.input) +
    usage.output_tokens * picosPerToken(tier.output);
  return Math.ceil(picos / 1000);
}

/** The dearest that a token can be in a call with this much input at most. */
export function worstRates(rates: Rates, inputTokens: number): Rates {
  const reachable = [rates, ...(rates.tiers ?? []).filter(({ above }) => inputTokens > above)];
  return {
    input: Math.max(...reachable.map((tier) => Math.max(tier.input, tier.cache_write ?? 0))),
    output: Math.max(...reachable.map((tier) => tier.output)),
  };
}

/** A flow's `price` may raise a known price, and never lowers it. */
export function raisedRates(known: Rates | null, stated: Rates | undefined): Rates | null {
  if (!known || !stated) return known ?? stated ?? null;
  const raise = <T extends Rates>(tier: T): T => ({
    ...tier,
    input: Math.max(tier.input, stated.input),
    output: Math.max(tier.output, stated.output),
  });
  return { ...raise(known), ...(known.tiers && { tiers: known.tiers.map(raise) }) };
}

/** A `price` beside a provider's model is that model's, and says nothing of another that is called in its place. */
export const priceCarriesOver = (alias: string): boolean => !alias.includes("/");

/** The rates of a call, from the called model's and the flow's. `alias` is the flow's name for a renamed model. */
export function callRates(
  known: Rates | null,
  { price, alias }: { price?: Rates; alias?: string },
): Rates | null {
  if (alias === undefined) return raisedRates(known, price);
  return known ?? (price && priceCarriesOver(alias) ? price : null);
}

/** How the operator states a price. A model object is known by its name in `models`. */
export function priceFix(model: string): string {
  const name = model.replace(/^object:/, "");
  const shown = /^[\w./:@+-]+$/.test(name) ? name : "MODEL";
  return `Pass \`prices: { "${shown}": { input: INPUT, output: OUTPUT } }\`, in USD per million tokens. A free model has 0,0.`;
}
