import type { HostOptions } from "@ain/runtime";
import { badValue } from "../option-values.js";

export function parsePrices(given: readonly string[] | undefined): HostOptions["prices"] {
  const prices = given?.map((each) => {
    const [, model, input, output] = /^(.+)=(\d*\.?\d+), ?(\d*\.?\d+)$/.exec(each) ?? [];
    if (model === undefined) throw badValue("--price", each, "MODEL=INPUT,OUTPUT", "openai/my-model=0.5,1.5");
    return [model, { input: Number(input), output: Number(output) }];
  });
  return prices && Object.fromEntries(prices);
}
