import { compile } from "@ain/lang";
import { run } from "@ain/runtime";
import { typeSchema } from "@ain/spec/model";
import { expect, test } from "vitest";
import { fitted } from "./schema.js";

const declarations = "type Tree = { name: string, children: Tree[] }\ntype Chain = { next: Chain } | null";
const samples = {
  string: "a",
  "int(3..5)": 4,
  "number(-9..-1)": -2.5,
  "bool[2..]": [true, false, true],
  '"s" | "m" | null': "m",
  "{ a: int, b?: string }": { a: 1, b: "" },
  '{ tag: "x", n: int } | { tag: "y", n: string }': { tag: "y", n: "one" },
  "{ a: int } | { a: int, b: int }": { a: 1, b: 2 },
  "{ [string]: int }": { some: 1 },
  Tree: { name: "a", children: [{ name: "b", children: [] }] },
  Chain: { next: { next: null } },
  any: [{ a: null }],
};

test.each(Object.entries(samples))(
  "a form for %s begins valid, and keeps a draft that fits",
  async (type, sample) => {
    const { spec, diagnostics } = compile(
      `${declarations}\nflow F {\n  in ${type} -> a\n  agent a = emit(value: 1)\n}`,
    );
    expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    const schema = typeSchema(spec.flows[0].in.type, spec);
    expect(fitted(sample, schema, schema)).toEqual(sample);
    expect((await run(spec, { input: fitted(undefined, schema, schema) })).status).toBe("done");
    for (const stale of Object.values(samples)) {
      const value = fitted(stale, schema, schema);
      expect(fitted(value, schema, schema)).toEqual(value);
    }
  },
);
