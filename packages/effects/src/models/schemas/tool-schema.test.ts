import { expect, test } from "vitest";
import { toolSchema } from "./tool-schema.js";

const text = { type: "string" };

test("a combination at the root becomes one record", () => {
  const by = (name: string) => ({
    properties: { kind: { const: name }, [name]: text },
    required: ["kind", name],
  });
  const $defs = { paging: { properties: { page: text }, required: ["page"] } };
  expect(
    toolSchema(
      { type: "object", allOf: [{ $ref: "#/$defs/paging" }], oneOf: [by("id"), by("name")], $defs },
      "full",
    ),
  ).toMatchObject({
    properties: { page: text, kind: { anyOf: [{ const: "id" }, { const: "name" }] }, id: text, name: text },
    required: ["page", "kind"],
    description: "Give kind and id, or kind and name.",
  });
});

test("records get properties and lists get items, and a field may be named as a keyword", () => {
  const properties = {
    required: { type: "array" },
    $schema: { type: "object", required: true },
    pair: { type: "array", items: [text, text] },
  };
  expect(toolSchema({ $schema: "draft", type: "object", properties }, "full")).toEqual({
    type: "object",
    properties: {
      required: { type: "array", items: {} },
      $schema: { type: "object", properties: {} },
      pair: { type: "array", items: text },
    },
  });
});

test("the basic form has no references, and ends on a cycle", () => {
  const properties = {
    next: { $ref: "#/$defs/node" },
    level: { type: ["integer", "null"], enum: [1, 2] },
    tag: { const: "a", format: "x" },
  };
  const { properties: sent } = toolSchema(
    { $ref: "#/$defs/node", $defs: { node: { type: "object", properties, required: ["gone"] } } },
    "basic",
  );
  const leaves = {
    level: { type: "integer", description: "One of [1,2].", nullable: true },
    tag: { type: "string", enum: ["a"] },
  };
  expect(sent).toEqual({
    ...leaves,
    next: { type: "object", properties: { ...leaves, next: { type: "object", properties: {} } } },
  });
});

test.each(["full", "basic"] as const)("the %s form of a schema that combines with itself ends", (form) => {
  const loop = {
    allOf: [{ $ref: "#/$defs/a" }, { properties: { again: { allOf: [{ $ref: "#/$defs/a" }, {}] } } }],
  };
  expect(toolSchema({ $ref: "#/$defs/a", $defs: { a: loop } }, form)).toMatchObject({
    type: "object",
    properties: { again: {} },
  });
});
