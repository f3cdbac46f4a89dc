/** Where a flow gives an effect no input type, its handler may. That is a fact of the host, and so is recorded. */
import type { ResolvedEffect } from "@ain/check/resolve";
import type { JsonObject, JsonSchema, ToolSpec } from "@ain/spec/model";
import type { Run } from "../../state/run.js";
import { partsOf, withoutFields } from "./schema.js";

type Described = Omit<ToolSpec, "name">;

export const handlerFact = (effect: string): string => `schema:${effect}`;

export function mayHaveHandlerSchema({ via, declared }: ResolvedEffect): boolean {
  return (via === "host" || via === "module") && declared?.in === undefined;
}

function wrapped({ definitions, $defs, ...input }: JsonSchema): JsonSchema {
  const shared = { ...(definitions && { definitions }), ...($defs && { $defs }) };
  return { type: "object", properties: { input }, required: ["input"], ...shared };
}

export function handlerOffer(
  run: Run,
  effect: string,
  bound: JsonObject,
): (Described & { wrapped: boolean }) | undefined {
  const described = run.facts?.get(handlerFact(effect))?.value as Described | null | undefined;
  if (!described) return undefined;
  const { $schema: _, ...schema } = described.input;
  const takesRecord = partsOf(schema).every(({ type = "object" }) => type === "object");
  const input = takesRecord ? { ...withoutFields(schema, bound), type: "object" } : wrapped(schema);
  return { ...described, input, wrapped: !takesRecord };
}
