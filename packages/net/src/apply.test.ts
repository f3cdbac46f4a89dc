import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { execa } from "execa";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { example, examplePath, withMain } from "../test/nets.js";
import { applyNet, checkNetFile } from "./apply.js";
import { loadNet } from "./net-file.js";

const folder = scratchFolder(afterAll);
let files = 0;

function saved(content) {
  const path = join(folder, `${files++}.net`);
  writeFileSync(path, content);
  return path;
}

const identity = saved("cell Point(int x, y) net main(result, message) { result ~ message }");
const fibonacci = saved(withMain(example("fibonacci"), "(result, n) { Fib(result) ~ n }"));
const endless = saved("cell A cell B rule A ~ B { A ~ B } net main(r) { r ~ 1, A ~ B }");

describe("JSON and terms", () => {
  test("any JSON whose numbers are integers comes back as it went in", async () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("__proto__", "tag", "Nil", "\ud800"),
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(fc.constant(null), fc.boolean(), fc.maxSafeInteger(), text),
        fc.array(tie("value"), { maxLength: 4 }),
        fc.array(fc.tuple(text, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
      ),
    }));
    const property = fc.asyncProperty(value, async (message) => {
      expect(await applyNet(identity, message)).toEqual(message);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("a record is the cell that its tag names, and a cell is such a record", async () => {
    const flip = saved(`cell Point(int x, int y) cell Flip(r)
      rule Flip(r) ~ Point(x, y) { r ~ Point(y, x) } net main(r, m) { Flip(r) ~ m }`);
    expect(await applyNet(flip, { tag: "Point", x: 1, y: 2 })).toEqual({ tag: "Point", x: 2, y: 1 });
  });

  test("several ports take the message's fields, in unary for a net that counts so", async () => {
    const ackermann = saved(withMain(example("ackermann"), "(result, m, n) { Ack(result, n) ~ m }"));
    expect(await applyNet(ackermann, { n: 3, m: 2, note: 0.5 })).toBe(9);
    await expect(applyNet(ackermann, { m: 2 })).rejects.toThrow("msg has no field `n`");
    await expect(applyNet(ackermann, { m: 2, n: -1 })).rejects.toThrow("msg.n is -1");
    await expect(applyNet(ackermann, { m: 0, n: 1e15 }, { maxMemoryMb: 2 })).rejects.toThrow("outgrew");
  });

  test("a net with one port ignores the message", async () => {
    expect(await applyNet(examplePath("arithmetic"), 0.5)).toBe(7);
  });

  test.each([
    [{ scores: [1, 2.5] }, "msg.scores[1] is 2.5"],
    [[{ tag: "Point", x: 1 }], "msg[0] has no field `y`"],
    [{ tag: "Point", x: 1, y: 2, z: 3 }, 'msg has a field "z"'],
    [{ tag: "Point", x: "1", y: 2 }, "does not give an integer for `x`"],
    [[undefined], "msg[0]"],
  ])("the message %j is refused", async (message, text) => {
    await expect(applyNet(identity, message)).rejects.toMatchObject({
      code: "invalid_message",
      message: expect.stringContaining(text),
    });
  });

  test.each([
    ["Cons(x, Cons(x, Nil))", "result[0] is a wire"],
    ["Cons(1, 2)", "does not end in `Nil`"],
    ["Text(Cons(-1, Nil))", "code points"],
    ["Record(Cons(1, Nil))", "is a `Record` of something other"],
    ["Record(Cons(Field(Text(Nil), 1), Cons(Field(Text(Nil), 2), Nil)))", 'two fields called ""'],
    [`${"Cons(".repeat(300)}1${", Nil)".repeat(300)}`, "nested more than"],
  ])("result %# is not JSON", async (term, text) => {
    const failure = { code: "net_failed", message: expect.stringContaining(text) };
    await expect(applyNet(saved(`net main(r) { r ~ ${term} }`), null)).rejects.toMatchObject(failure);
  });
});

describe("the file", () => {
  test("is compiled once, and again when it changes", async () => {
    const path = saved("net main(r) { r ~ 1 }");
    expect(loadNet(path)).toBe(loadNet(path));
    writeFileSync(path, "net main(r) { r ~ 22 }");
    expect(await applyNet(path, null)).toBe(22);
  });

  test("may be UTF-16", async () => {
    expect(await applyNet(saved(Buffer.from("\uFEFFnet main(é) { é ~ 1 }", "utf16le")), null)).toBe(1);
  });

  test("is checked without being run", () => {
    expect(checkNetFile(endless).diagnostics).toEqual([]);
    const path = saved("net main(r) { }");
    expect(checkNetFile(path)).toMatchObject({
      program: undefined,
      diagnostics: [{ code: "E-NET-WIRE", file: path }],
    });
  });

  test.each([
    [join(folder, "absent.net"), "file_not_found"],
    [folder, "invalid_argument"],
    [saved(Buffer.from([0x6e, 0xe9, 0x20])), "invalid_input"],
    [saved("net main(r) { }"), "check_failed"],
    [saved("net main { }"), "net_failed"],
  ])("that is unfit is refused: %#", async (path, code) => {
    await expect(applyNet(path, null)).rejects.toMatchObject({ code });
  });
});

describe("a long net", () => {
  test("leaves the event loop and other nets running, and can be cancelled", async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, maxInteractions: Number.MAX_SAFE_INTEGER, workers: 2 };
    const running = applyNet(endless, null, options).catch((error) => error);
    await setImmediate();
    expect(await applyNet(fibonacci, 24)).toBe(46_368);
    controller.abort("enough");
    expect(await running).toBe("enough");
    await expect(applyNet(identity, 1, options)).rejects.toBe("enough");
  });

  test("waits its turn among many", async () => {
    const inputs = [20, 21, 22, 23, 24, 25];
    const results = await Promise.all(inputs.map((n) => applyNet(fibonacci, n, { workers: 3 })));
    expect(results).toEqual([6765, 10_946, 17_711, 28_657, 46_368, 75_025]);
  });

  test("frees its threads when cancelled, so that the built package lets the process end", async () => {
    const script = `import { applyNet } from "@ain/net/apply";
      const [endless, fibonacci] = process.argv.slice(1);
      const controller = new AbortController();
      const running = applyNet(endless, null, { signal: controller.signal, maxInteractions: 2 ** 52 });
      console.log(await applyNet(fibonacci, 25));
      controller.abort();
      await running.catch((error) => console.log(error.name));`;
    const { stdout } = await execa(
      process.execPath,
      ["--input-type=module", "-e", script, endless, fibonacci],
      {
        cwd: import.meta.dirname,
      },
    );
    expect(stdout).toBe("75025\nAbortError");
  });
});
