import { compile } from "@ain/lang";
import { run } from "@ain/runtime";
import { expect, test } from "vitest";

const gathering = (added) =>
  compile(`flow F {
    in string[] -> pass
    state sizes: { [string]: int } = { none: 0 }
    agent pass = emit(value: msg)
    agent show = emit(value: sizes)
    pass.out -> show set { sizes: { ...sizes, ${added} } }
    show.out -> out
  }`);

test("a map is built from computed keys", async () => {
  const { spec } = gathering("...to_map([{ key: word, value: len(word) } for word in msg])");
  expect((await run(spec, { input: ["tea", "milk"] })).outputs.out).toEqual([{ none: 0, tea: 3, milk: 4 }]);
});

test("the values of a built map are checked", () => {
  const { diagnostics } = gathering("...to_map([{ key: word, value: word } for word in msg])");
  expect(diagnostics).toMatchObject([{ code: "E-TYPE" }]);
});

test("a computed field name is told what to write", () => {
  expect(gathering("[msg[0]]: 1").diagnostics).toMatchObject([{ fix: expect.stringContaining("to_map") }]);
});
