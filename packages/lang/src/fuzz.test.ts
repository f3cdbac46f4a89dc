import { checkSpec } from "@ain/check";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mutants } from "../test/mutations.js";
import { compile, renderDiagnostic } from "./index.js";

test("a damaged example gives a valid spec, or errors that lie within it", () => {
  const property = fc.property(mutants, (source) => {
    const { spec, diagnostics } = compile(source);
    const lines = source.split(/\r\n?|\n/);
    expect(spec === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
    for (const each of diagnostics) {
      expect(each.code).not.toBe("E-SPEC");
      expect(each.message).not.toMatch(/undefined|expected\s*(,|after)/);
      expect(each.end_column).toBeLessThanOrEqual([...lines[each.end_line - 1]].length + 1);
      expect(renderDiagnostic(each, source)).toContain("^");
    }
    const errors = spec
      ? checkSpec(JSON.parse(JSON.stringify(spec))).problems.filter((each) => each.severity === "error")
      : [];
    expect(errors).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
