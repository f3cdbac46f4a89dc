import type { WorstCase } from "@ain/check";
import type { FlowSpec } from "@ain/spec/model";

/** The worst case at the prices that ship with the package. It touches no network. */
export async function costOf(spec: FlowSpec): Promise<WorstCase> {
  const [{ modelsOf, worstCase }, { createOutside }] = await Promise.all([
    import("@ain/check"),
    import("@ain/effects"),
  ]);
  const outside = createOutside({});
  const prices = await Promise.all(modelsOf(spec).map(async (model) => [model, await outside.price(model)]));
  return worstCase(spec, { prices: Object.fromEntries(prices) });
}

export function costText({ steps, calls, models, usd, open }: WorstCase): string {
  const bound = (amount: number | null): string => (amount === null ? "open" : String(amount));
  const each = (amounts: WorstCase["calls"]): string =>
    Object.entries(amounts)
      .map(([name, amount]) => `${name} ${bound(amount)}`)
      .join(", ") || "none";
  return [
    "  worst case",
    `    steps:  ${bound(steps)}`,
    `    calls:  ${each(calls)}`,
    `    models: ${each(models)}`,
    `    usd:    ${bound(usd)}`,
    ...open.map(({ affects, message, fix }) => `  open (${affects.join(", ")}): ${message}\n    fix: ${fix}`),
    "",
  ].join("\n");
}
