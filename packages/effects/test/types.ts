import type { Type } from "@ain/spec/model";
import fc from "fast-check";

/** Declared types that refer to themselves and to each other. */
export const types = [
  { name: "Tree", type: { fields: [{ name: "children", type: { list: "Tree" } }] } },
  { name: "Chain", type: { union: [{ fields: [{ name: "next", type: "Chain" }] }, "null"] } },
  { name: "लेख", type: { fields: [{ name: "note", type: "string", optional: true }] } },
];

export function typesOver(names: readonly string[]) {
  return fc.letrec<{ type: Type }>((tie) => ({
    type: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom<Type>(
        "string",
        "number",
        "int",
        "bool",
        "null",
        { literal: "a" },
        { literal: 3 },
        ...names,
      ),
      fc.record({ list: tie("type"), max: fc.nat(4) }, { requiredKeys: ["list"] }),
      fc.record({ union: fc.array(tie("type"), { minLength: 2, maxLength: 3 }) }),
      fc.record({
        fields: fc.uniqueArray(
          fc.record({ name: fc.constantFrom("a", "b", "value"), type: tie("type"), optional: fc.boolean() }),
          { selector: ({ name }) => name },
        ),
      }),
    ),
  })).type;
}
