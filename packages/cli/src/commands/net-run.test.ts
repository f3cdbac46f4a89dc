import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../../test/project.js";

const example = (name) => readFileSync(new URL(`../../../../examples/${name}`, import.meta.url), "utf8");
const endless = "cell A cell B rule A ~ B { A ~ B, A ~ B } net main { A ~ B }";

test("prints the normal form, and in JSON the count and the time too", async () => {
  const { ain, json } = project({ "fibonacci.net": example("fibonacci.net") });
  expect((await ain("net run fibonacci.net")).stdout).toBe("result ~ 832040");
  expect(await json("net run fibonacci.net --workers 2")).toEqual({
    exit: 0,
    normal_form: "result ~ 832040",
    value: 832_040,
    interactions: 5_385_073,
    seconds: expect.any(Number),
  });
});

test.each([
  ["--max-interactions 50_000", 1, "limit of 50000 interactions"],
  ["--max-memory 4", 1, "limit of 4 MB"],
  ["--workers 1000", 3, "from 1 to 64"],
])("%s ends a net that has no end", async (flags, exit, text) => {
  const { json } = project({ "a.net": endless });
  expect(await json(`net run a.net ${flags}`)).toMatchObject({
    exit,
    error: { message: expect.stringContaining(text) },
  });
});

test("errors are shown as a flow's are, by `net run`, by `check`, and by `check` of a flow that uses the net", async () => {
  const { ain } = project({
    "lib/sort.net": example("sort.net").replace("Sort(result) ~ numbers", "Srot(result) ~ numbers"),
    "lib/sort.flow": example("sort.flow"),
  });
  for (const line of ["net run lib/sort.net", "check lib/sort.net", "check lib/sort.flow"]) {
    const { exitCode, stdout } = await ain(line);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(
      /^error\[E-NET-CELL\] \d+:3: `Srot` is not a declared cell\n.*lib\/sort.net.*Did you mean `Sort`\?/s,
    );
    expect(stdout).not.toContain("ok:");
  }
});

test("a net is checked without being run, and its codes are explained", async () => {
  const { ain, json } = project({ "a.net": endless });
  expect((await ain("check a.net")).stdout).toBe("ok: net main · 2 cells · 1 rule");
  expect(await json("explain E-NET-WIRE")).toMatchObject({ exit: 0, mended: expect.stringContaining("Era") });
});

test("a flow applies a net to its message", async () => {
  const { json } = project({ "lib/sort.net": example("sort.net"), "lib/sort.flow": example("sort.flow") });
  expect((await json("flow run lib/sort.flow")).outputs).toEqual({
    out: [{ sorted: [2, 4, 5, 7, 9], median: 5 }],
  });
  expect((await json("net run lib/sort.net --input [3,1,2]")).value).toEqual([1, 2, 3]);
});
