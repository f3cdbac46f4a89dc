import { expect, test } from "vitest";
import { compile } from "../index.js";

const main = (...imports) =>
  `${imports.map((path) => `import "${path}"\n`).join("")}flow Main { in T -> a agent a = emit(value: msg) }`;
const compileAll = (files) =>
  compile(files["app/main.flow"], { file: "app/main.flow", readFile: (path) => files[path] });

test("a file that two others import is read once", () => {
  const { spec, diagnostics } = compileAll({
    "app/main.flow": main("./left.flow", "lib/right.flow"),
    "app/left.flow": 'import "./lib/../lib/base.flow" const left = 1',
    "app/lib/right.flow": 'import "./base.flow" flow Right { in T -> a agent a = emit(value: left) }',
    "app/lib/base.flow": "type T = int",
  });
  expect(diagnostics).toEqual([]);
  expect([spec.main, spec.types.length, spec.flows.map(({ name }) => name)]).toEqual([
    "Main",
    1,
    ["Right", "Main"],
  ]);
});

test("paths in an imported file are made relative to the main file", () => {
  const { spec } = compileAll({
    "app/main.flow": `${main("./lib/parts.flow")} kind own = module("own.ts")`,
    "app/lib/parts.flow": `type T = int  const file = "./sum.net"
      kind k = module("./k.ts")  effect e = module("../../e.ts")  effect root = module("/srv/e.ts")
      flow Sum { in T -> a agent a = timeout(after: 1s) { net(file: file) } }`,
  });
  expect(spec.kinds.map(({ module }) => module)).toEqual(["./lib/k.ts", "own.ts"]);
  expect(spec.effects.map(({ args }) => args.path)).toEqual(["../e.ts", "/srv/e.ts"]);
  expect(spec.flows[0].agents[0].members[0].args.file).toBe("./lib/sum.net");
});

test("the `file` of a kind that is declared as `net` stays as it is written", () => {
  const { spec } = compileAll({
    "app/main.flow": `${main("./lib/parts.flow")} kind net`,
    "app/lib/parts.flow": 'type T = int  flow Sum { in T -> a agent a = net(file: "./cast") }',
  });
  expect(spec.flows[0].agents[0].args.file).toBe("./cast");
});

test("a missing import is the only error, though its names are used", () => {
  expect(compileAll({ "app/main.flow": main("./gone.flow") }).diagnostics).toMatchObject([
    { code: "E-IMPORT", line: 1, column: 8, message: "cannot import `./gone.flow`: no such file" },
  ]);
  expect(compile(main("./gone.flow")).diagnostics).toMatchObject([{ code: "E-IMPORT" }]);
});

test("a circle is reported where it closes", () => {
  const { diagnostics } = compileAll({
    "app/main.flow": main("./b.flow"),
    "app/b.flow": 'type T = int\nimport "../app/main.flow"',
  });
  expect(diagnostics).toMatchObject([{ code: "E-IMPORT", file: "app/b.flow", line: 2 }]);
  expect(diagnostics[0].message).toContain("app/main.flow -> app/b.flow -> app/main.flow");
});

test("a fault in an imported file is shown in that file", () => {
  const { diagnostics } = compileAll({ "app/main.flow": main("./b.flow"), "app/b.flow": "\ntype T = Nope" });
  expect(diagnostics).toMatchObject([{ code: "E-TYPE", file: "app/b.flow", line: 2, column: 10 }]);
});

test("no file but a flow is read", () => {
  const read = [];
  const { diagnostics } = compile(main("../.env"), { readFile: (path) => void read.push(path) });
  expect([read, diagnostics.map(({ code }) => code)]).toEqual([[], ["E-IMPORT"]]);
});

test("an endless chain of imports is refused", () => {
  const { diagnostics } = compile(main("./a/x.flow"), { readFile: () => 'import "./a/x.flow"' });
  expect(diagnostics).toMatchObject([{ code: "E-IMPORT", message: expect.stringContaining("nested") }]);
});
