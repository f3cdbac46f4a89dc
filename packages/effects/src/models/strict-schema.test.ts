import { type Json, type JsonSchema, loadValidators, type Type, typeSchema } from "@ain/spec/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { types, typesOver } from "../../test/types.js";
import { Dice } from "../mock/dice.js";
import { sample } from "../mock/sample.js";
import { fromStrict, hasStrictForm, strictSchema } from "./strict-schema.js";

const schemaOf = (type: Type) => typeSchema(type, { types });

function expectStrict({ type, properties = {}, items, anyOf = [], ...rest }: JsonSchema) {
  if (type === "object") {
    expect(rest).toMatchObject({ required: Object.keys(properties as object), additionalProperties: false });
  }
  for (const part of [...Object.values(properties as object), ...(anyOf as Json[]), items])
    if (part) expectStrict(part);
}

test("any answer that a strict schema allows turns back into a value of the type", async () => {
  const validator = await loadValidators({ version: 1, main: "", flows: [], types });
  const property = fc.property(typesOver(["लेख"]), fc.string(), (type, seed) => {
    const schema = schemaOf(type);
    const strict = strictSchema(schema);
    expect(hasStrictForm(schema)).toBe(true);
    expect(strict.type).toBe("object");
    expectStrict(strict);
    expect(validator(type)(fromStrict(sample(strict, new Dice(seed)), schema), "answer")).toBeUndefined();
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test("null stays where the type allows it", () => {
  const fields = [
    { name: "kept", type: { union: ["string", "null"] }, optional: true },
    { name: "dropped", type: "string", optional: true },
  ];
  expect(fromStrict({ kept: null, dropped: null }, schemaOf({ fields }))).toEqual({ kept: null });
});

test.each<Type>(["any", "Tree", "Chain", { list: "any" }])("%j has no strict form", (type) => {
  expect(hasStrictForm(schemaOf(type))).toBe(false);
});
