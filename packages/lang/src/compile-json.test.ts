import { expect, test } from "vitest";
import { example, mended } from "../test/sources.js";
import { compileJson } from "./index.js";

const text = example("research-pipeline.json");

test.each([
  ['"to": "writer"', '"to": "writre"', "E-EDGE-TARGET", '"writre"'],
  ['"model": "mock-strong"', '"modle": "mock-strong"', "E-ARG", '"modle"'],
  ['"edges"', '"edgse"', "E-SPEC", '"edgse"'],
])("a slip in %s is shown at its text, and mended", (right, wrong, code, span) => {
  const source = text.replace(right, wrong);
  const { spec, diagnostics } = compileJson(source, { file: "a.json" });
  const [{ line, column, end_column }] = diagnostics;
  expect([spec, diagnostics]).toMatchObject([undefined, [{ code, file: "a.json" }]]);
  expect(source.split("\n")[line - 1].slice(column - 1, end_column - 1)).toBe(span);
  expect(mended(source, diagnostics[0])).toBe(text);
});

test.each([
  ["", "expected a value"],
  ['{\n "a": 1,\n}', "expected a key in double quotes"],
  ['{ "a": 1 "b": 2 }', "missing `,`"],
  ["// note\n{}", "JSON has no comments"],
  ["{ 'a': 1 }", "`'a'` is not JSON"],
  ["[".repeat(100_000), "this is nested more than 1000 levels deep"],
  [text.replace('"version": 1,', '"version": 1, "version": 1,'), "the key `version` is given twice"],
  [
    text.replace('"task"', "9007199254740993"),
    "`9007199254740993` is too large for a number to hold exactly",
  ],
])("case %#: a fault of syntax is one diagnostic", (source, message) => {
  expect(compileJson(source)).toMatchObject({
    spec: undefined,
    diagnostics: [{ code: "E-PARSE-01", message }],
  });
});

test.each(["null", "[]", '"text"', "{}"])("%s is no spec", (source) => {
  const { spec, diagnostics } = compileJson(source, { flow: "F" });
  expect([spec, diagnostics[0].code]).toEqual([undefined, "E-SPEC"]);
});

test("no cut of a spec throws", () => {
  for (let length = 0; length < text.trimEnd().length; length += 3) {
    expect(compileJson(text.slice(0, length)).diagnostics).toHaveLength(1);
  }
});
