/** What the checker knows of a flow's two ends. */
import { checkSpec } from "@ain/check";
import type { Field, FlowSpec, Type } from "@ain/spec/model";
import { alternativesOf } from "../inputs/cells.js";

export function inputTypeOf(spec: FlowSpec): Type | undefined {
  return spec.flows.find(({ name }) => name === spec.main)?.in?.type;
}

export function outputTypeOf(spec: FlowSpec): Type {
  const outputs = checkSpec(spec).analysis?.flow(spec.main)?.outputs;
  return outputs?.length ? { union: outputs.map(({ type }) => type) } : "any";
}

/** Undefined unless every value of the type is a record with named fields. */
export function fieldsOf(type: Type, spec: FlowSpec): Field[] | undefined {
  const records = alternativesOf(type, spec).map((each) =>
    typeof each === "object" && "fields" in each && !each.values ? each.fields : undefined,
  );
  return records.every((fields) => fields !== undefined) ? records.flat() : undefined;
}
