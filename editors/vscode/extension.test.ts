import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { execaNode } from "execa";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";

const require = createRequire(import.meta.url);
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const folder = mkdtempSync(join(tmpdir(), "ain-vsix-"));
await execaNode(fileURLToPath(new URL("pack.mjs", import.meta.url)), [join(folder, "a.vsix")]);
const packed = unzipSync(readFileSync(join(folder, "a.vsix")));
rmSync(folder, { recursive: true });

const read = (path) => strFromU8(packed[posix.join("extension", path)]);
const manifest = JSON.parse(read("package.json"));
const [{ path, scopeName }] = manifest.contributes.grammars;

await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
const loadGrammar = async () => textmate.parseRawGrammar(read(path), path);
const grammar = await new textmate.Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar }).loadGrammar(
  scopeName,
);

/** Each token that has a scope, as `text: scope`, and how many rules are still open at the end. */
function highlight(source) {
  let state = textmate.INITIAL;
  const tokens = source.split("\n").flatMap((line) => {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    return result.tokens
      .filter(({ scopes }) => scopes.length > 1)
      .map(
        ({ startIndex, endIndex, scopes }) =>
          `${line.slice(startIndex, endIndex)}: ${scopes.at(-1).replace(".ainet-flow", "")}`,
      );
  });
  return { tokens, open: state.depth - 1 };
}

test("the .vsix holds each file that its manifests name", () => {
  const assets = [...strFromU8(packed["extension.vsixmanifest"]).matchAll(/Path="(.*?)"/g)].map(
    ([, path]) => path,
  );
  expect(Object.keys(packed)).toEqual(
    expect.arrayContaining(["[Content_Types].xml", "extension/package.json", ...assets]),
  );
  expect(JSON.parse(read(manifest.contributes.languages[0].configuration)).comments.lineComment).toBe("//");
});

test("its script is CommonJS that needs only VS Code and Node", () => {
  const code = read(manifest.main);
  expect(() => new Script(code)).not.toThrow();
  const required = [...code.matchAll(/\brequire\("([^"]+)"\)/g)].map(([, name]) => name);
  expect([...new Set(required.filter((name) => !require("node:module").isBuiltin(name)))]).toEqual([
    "vscode",
  ]);
});

test.each([
  [
    "agent लेखक = llm(max_tokens: 2_000)",
    [
      "agent: storage.type",
      "लेखक: variable.other.agent",
      "llm: entity.name.function",
      "2_000: constant.numeric",
    ],
  ],
  [
    "a.out -> b max 3 else out",
    ["out: variable.other", "->: keyword.operator", "max: keyword.other", "out: keyword.other"],
  ],
  [
    "type T = { type: int[..3], input?: U }",
    [
      "type: storage.type",
      "type: variable.other.property",
      "input: variable.other.property",
      "int: support.type",
      "3: constant.numeric",
    ],
  ],
  [
    "input a [input.n, 30s] /// Why.",
    [
      "input: keyword.other",
      "input: variable.language",
      "30s: constant.numeric",
      "/// Why.: comment.line.documentation",
    ],
  ],
  [
    '"// ${{ a: msg }.a ?? "b"} \\${c}"',
    [
      "// : string.quoted.double",
      "msg: variable.language",
      "b: string.quoted.double",
      "\\$: constant.character.escape",
      "{c}: string.quoted.double",
    ],
  ],
  [
    '"""\nagent "a" ${true}\n""" null',
    ['agent "a" : string.quoted.triple', "true: constant.language", "null: constant.language"],
  ],
  ['"open\nflow F', ["flow: storage.type"]],
])("%j is highlighted", (source, expected) => {
  expect(highlight(source)).toEqual({ tokens: expect.arrayContaining(expected), open: 0 });
});
