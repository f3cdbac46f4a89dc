import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { example, programOf, seeded } from "../../test/nets.js";
import { Stepper } from "../index.js";

const adder = "cell Add(result, int first)\nrule Add(r, x) ~ int y { r ~ x + 10 / y }\n";
const stepperOf = (main) => new Stepper(programOf(`${adder}net main${main}`));

test("the picture has cells, wires and active pairs", () => {
  const stepper = stepperOf("(sum) { Add(sum, 1) ~ 2 }");
  expect(stepper.text()).toBe("Add(sum, 1) ~ 2");
  expect(stepper.picture()).toEqual({
    cells: [
      { id: 1, name: "Add", ports: [{ name: "result" }, { name: "first", value: 1 }] },
      { id: 3, name: "2", value: 2, ports: [] },
    ],
    wires: [
      [
        { cell: 1, port: 0 },
        { cell: 3, port: 0 },
      ],
      [{ free: "sum" }, { cell: 1, port: 1 }],
    ],
    pairs: [{ cells: [1, 3], rule: 2 }],
    free: ["sum"],
  });
  stepper.step();
  expect(stepper.picture()).toMatchObject({ cells: [{ id: 4, value: 6 }], pairs: [] });
  expect([stepper.text(), stepper.interactions, stepper.activePairs]).toEqual(["sum ~ 6", 1, 0]);
});

test("the caller chooses the pair", () => {
  const stepper = stepperOf("(a, b) { Add(a, 1) ~ 2, Add(b, 3) ~ 5 }");
  stepper.step(1);
  expect(stepper.text()).toBe("b ~ 5\nAdd(a, 1) ~ 2");
  expect(() => stepper.step(1)).toThrow("there is no active pair 1");
});

test.each([
  ["(r) { Add(r, 1) ~ 0 }", "division by zero", 2],
  ["(r) { Dup(Add(r, 1), Era) ~ Nil }", "no rule", "missing"],
])("a step that fails leaves the net as it was: %s", (main, message, rule) => {
  const stepper = stepperOf(main);
  if (stepper.picture().pairs[0].rule === "built_in") stepper.step();
  const before = stepper.picture();
  expect(before.pairs[0].rule).toBe(rule);
  expect(() => stepper.step()).toThrow(message);
  expect(stepper.picture()).toEqual(before);
});

test.each(["arithmetic", "combinators", "sort"])(
  "in %s each port has one wire, and a step removes just its pair",
  (name) => {
    const stepper = new Stepper(programOf(example(name)), { message: [3, 1, 2, 1] });
    const next = seeded(1);
    while (stepper.activePairs > 0) {
      const { cells, wires, pairs, free } = stepper.picture();
      const ends = cells.flatMap(({ id, ports }) =>
        [{}, ...ports].flatMap(({ value }, port) => (value === undefined ? `${id}.${port}` : [])),
      );
      expect(
        wires
          .flat()
          .map((end) => end.free ?? `${end.cell}.${end.port}`)
          .sort(),
      ).toEqual([...ends, ...free].sort());
      const index = next(pairs.length);
      stepper.step(index);
      const left = new Set(stepper.picture().cells.map(({ id }) => id));
      expect(new Set(cells.map(({ id }) => id).filter((id) => !left.has(id)))).toEqual(
        new Set(pairs[index].cells),
      );
    }
    expect(stepper.interactions).toBeGreaterThan(5);
  },
);

test("the main entry bundles for a browser, and runs with nothing of Node's and no shared memory", async () => {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/../index.ts`],
    bundle: true,
    platform: "browser",
    globalName: "net",
    write: false,
  });
  const script = `${outputFiles[0].text}
    const { program } = net.compileNet(source);
    [net.reduceNet(program, { maxMemoryMb: 1 }).value, new net.Stepper(program).activePairs].join()`;
  const globals = { source: example("arithmetic"), performance, TextEncoder, SharedArrayBuffer: undefined };
  expect(runInNewContext(script, globals)).toBe("7,1");
});
