import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { example, examplesFolder } from "../test/sources.js";
import { compile, compileFile } from "./index.js";

const folder = scratchFolder(afterAll);

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const coded = (code) => expect.objectContaining({ code });

const savings = {
  "a byte order mark": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "lone CR": (text) => text.replaceAll("\n", "\r"),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

test.each(Object.entries(savings))("a file with %s gives the same spec", (_, save) => {
  const text = example("revise.flow").replace("short", "kürzer 😀");
  const { spec } = compile(text);
  expect(spec.main).toBe("Revise");
  expect(compileFile(saved("a.flow", save(text))).spec).toEqual(spec);
  expect(compileFile(saved("a.json", save(JSON.stringify(spec, null, 2)))).spec).toEqual(spec);
});

test("the hand-written research spec is the one that research.flow compiles to", () => {
  const { spec, diagnostics } = compileFile(`${examplesFolder}research-pipeline.json`);
  expect(diagnostics).toEqual([]);
  expect(spec).toEqual(compileFile(`${examplesFolder}research.flow`).spec);
});

test("each diagnostic's file is among the sources", () => {
  saved("lib.flow", "type T = Nope");
  const { diagnostics, sources } = compileFile(
    saved("main.flow", 'import "./lib.flow" import "./gone.flow" const c = 1 + ""'),
  );
  expect(diagnostics.map(({ code, file }) => [code, sources.get(file).slice(0, 6)])).toEqual([
    ["E-IMPORT", "import"],
    ["E-TYPE", "import"],
  ]);
  expect([...sources.values()][1]).toBe("type T = Nope");
});

test("what is wrong with the call, and not with the source, is thrown", () => {
  expect(() => compileFile(join(folder, "gone.flow"))).toThrow(coded("file_not_found"));
  expect(() => compileFile(folder)).toThrow(coded("invalid_argument"));
  expect(() => compileFile(`${examplesFolder}research.flow`, { flow: "Nope" })).toThrow(
    coded("invalid_argument"),
  );
  expect(() => compileFile(saved("latin.flow", Buffer.from('const c = "é"', "latin1")))).toThrow(
    coded("invalid_input"),
  );
});

test("a browser bundle of the built package compiles a flow with no Node at all", async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: 'export { compile } from "../dist/index.js"',
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    bundle: true,
    platform: "browser",
    globalName: "lang",
    tsconfigRaw: {},
    write: false,
  });
  const source = example("refund.flow");
  const json = runInNewContext(`${outputFiles[0].text}; JSON.stringify(lang.compile(source).spec)`, {
    source,
    TextEncoder,
    URL,
  });
  expect(JSON.parse(json)).toEqual(compile(source).spec);
});
