import { fieldOf, mockRates, type Rates } from "@ain/spec/model";
import type { ModelPrice, PriceCalculation } from "@pydantic/genai-prices";
import type { OutsideOptions } from "../outside.js";
import { givenName, type RealRoute, routeOf } from "./routes.js";

const priceKeys = {
  input: "input_mtok",
  output: "output_mtok",
  cache_read: "cache_read_mtok",
  cache_write: "cache_write_mtok",
} as const;

/** The rates of a call with this much input, if both input and output have a price. */
function ratesAt(prices: ModelPrice, inputTokens: number): Rates | null {
  const known = Object.entries(priceKeys).flatMap(([name, key]): [string, number][] => {
    const price = prices[key];
    if (typeof price !== "object") return price === undefined ? [] : [[name, price]];
    return [[name, price.tiers.findLast(({ start }) => inputTokens > start)?.price ?? price.base]];
  });
  const { input, output, ...cache } = Object.fromEntries(known);
  return input === undefined || output === undefined ? null : { input, output, ...cache };
}

function toRates(prices: ModelPrice): Rates | null {
  const base = ratesAt(prices, 0);
  // Rates cannot hold a fee for each request, and leaving it out would understate the worst case.
  if (!base || prices.requests_kcount) return null;
  const starts = Object.values(priceKeys).flatMap((key) => {
    const price = prices[key];
    return typeof price === "object" ? price.tiers.map(({ start }) => start) : [];
  });
  const tiers = [...new Set(starts)]
    .sort((a, b) => a - b)
    .map((above) => ({ above, ...(ratesAt(prices, above + 1) ?? base) }));
  return tiers.length > 0 ? { ...base, tiers } : base;
}

/** Who may be selling the model, and their name for it, likeliest first. */
async function listingsOf(route: RealRoute): Promise<(readonly [provider: string, model: string])[]> {
  if (route.to === "object") {
    const { provider, modelId } = route.model;
    // Vercel's gateway charges its makers' own prices.
    const [, maker, name] = (provider === "gateway" && /^(.+?)\/(.+)$/.exec(modelId)) || [];
    if (maker && name) return [[maker, name]];
    return [provider, provider.replace(/\..*/, "")].map((each) => [each, modelId]);
  }
  const { findProvider } = await import("@pydantic/genai-prices");
  // A known service that speaks another's protocol has prices of its own.
  return [[findProvider({ providerApiUrl: route.server.baseUrl })?.id ?? route.server.name, route.modelId]];
}

/** Every run asks, and the table is slow to search. Some prices change with the hour, so an answer lasts a minute. */
let recent = { minute: 0, listings: new Map<string, Promise<PriceCalculation | undefined>>() };

function listingOf(route: RealRoute): Promise<PriceCalculation | undefined> {
  if (route.to === "object") return findListing(route);
  const minute = Math.floor(Date.now() / 60_000);
  if (recent.minute !== minute) recent = { minute, listings: new Map() };
  const key = `${route.server.name} ${route.server.baseUrl} ${route.modelId}`;
  const listing = recent.listings.get(key) ?? findListing(route);
  recent.listings.set(key, listing);
  return listing;
}

async function findListing(route: RealRoute): Promise<PriceCalculation | undefined> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  for (const [providerId, model] of await listingsOf(route)) {
    const listed = calcPrice({ input_tokens: 0 }, model, { providerId });
    if (listed) return listed;
  }
  return undefined;
}

async function listedRates(route: RealRoute): Promise<Rates | null> {
  const listed = await listingOf(route);
  if (!listed) return null;
  // An embedding model writes nothing, so it lists no price for output.
  return toRates({ ...(/embed/i.test(listed.model.id) && { output_mtok: 0 }), ...listed.model_price });
}

export async function windowOf(model: string, options: OutsideOptions): Promise<number | null> {
  const route = routeOf(model, options);
  return (route && route.to !== "mock" && (await listingOf(route))?.model.context_window) || null;
}

export async function priceOf(model: string, options: OutsideOptions): Promise<Rates | null> {
  const route = routeOf(model, options);
  if (route?.to === "mock") return fieldOf(mockRates, model) ?? null;
  const rates = fieldOf(options.prices, givenName(model)) ?? (route ? await listedRates(route) : null);
  return rates ?? (options.mock ? (mockRates["mock-strong"] ?? null) : null);
}
