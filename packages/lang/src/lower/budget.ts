import { type Budget, constantValue, type FlowSpec, setField } from "@ain/spec/model";
import { type Fault, fault, quote } from "../report/fault.js";
import type { Entries, Entry } from "../syntax/ast.js";
import { lowerExpr } from "./values.js";

/** A spec's budgets hold plain numbers, so constants are worked out here. The checker judges the rest. */
export function lowerBudget({ entries }: Entries, constants: FlowSpec, faults: Fault[]): Budget {
  function limitOf({ key, value }: Entry): number | undefined {
    const limit = constantValue(lowerExpr(value), constants);
    const isMisplacedTime = value.node === "scalar" && value.isDuration && key.text !== "time";
    if (typeof limit === "number" && !isMisplacedTime) return limit;
    const [expected, example] =
      key.text === "time" ? ["a duration", "5m"] : ["a number", key.text === "usd" ? "0.5" : "100"];
    const fix = `Write it as in ${quote(`${key.text}: ${example}`)}, or name a \`const\`.`;
    faults.push(fault("E-BUDGET-01", value, `the limit ${quote(key.text)} must be ${expected}`, { fix }));
    return undefined;
  }

  function recordOf<T>(
    fields: readonly Entry[],
    read: (entry: Entry) => T | undefined,
  ): Record<string, T | number> {
    const record: Record<string, T | number> = {};
    // A faulty limit is kept, so that a loop which leans on it is not reported too.
    for (const entry of fields) setField(record, entry.key.text, read(entry) ?? 1);
    return record;
  }

  return recordOf(entries, (entry) =>
    entry.value.node === "record" ? recordOf(entry.value.fields.entries, limitOf) : limitOf(entry),
  );
}
