import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "@ain/lang";
import { run } from "@ain/runtime";
import { errorCatalogue } from "@ain/spec";
import ts from "typescript";
import { expect, test } from "vitest";
import { project } from "../test/project.js";
import { commands } from "./commands.js";
import { flagsByOption, inFlags } from "./in-flags.js";

const packages = fileURLToPath(new URL("../..", import.meta.url));
const flag = /(?<![\w-])--[a-z][\w-]+/g;
const option = new RegExp(`\`(${Object.keys(flagsByOption).join("|")}): `);

/** Every sentence in a package's source, with `X` for each part that is filled in. */
function wordsOf(name) {
  const found = [];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node)) found.push(node.text);
    if (ts.isTemplateExpression(node))
      found.push([node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)].join("X"));
    ts.forEachChild(node, visit);
  };
  for (const file of readdirSync(`${packages}${name}/src`, { recursive: true })) {
    if (!/(?<!\.test)\.ts$/.test(file) || file.startsWith("generated")) continue;
    visit(
      ts.createSourceFile(
        file,
        readFileSync(`${packages}${name}/src/${file}`, "utf8"),
        ts.ScriptTarget.Latest,
      ),
    );
  }
  return found.filter((text) => text.includes(" "));
}

const libraries = ["spec", "journal", "effects", "net", "runtime", "batch", "temporal", "server", "testing"];
const said = libraries.flatMap(wordsOf);

test("no library speaks of a flag, in the catalogue or anywhere else", () => {
  expect(said).toEqual(expect.arrayContaining(Object.values(errorCatalogue).map(({ fix }) => fix)));
  expect(said.filter((text) => text.match(flag))).toEqual([]);
});

test("each option that a library speaks of becomes a flag that some command has", () => {
  const known = commands.flatMap(({ options = [] }) => options.flatMap(({ flags }) => flags.match(flag)));
  const reworded = said.filter((text) => option.test(text)).map(inFlags);
  expect(reworded.length).toBeGreaterThan(20);
  expect(reworded.filter((text) => option.test(text))).toEqual([]);
  expect(reworded.flatMap((text) => text.match(flag) ?? []).filter((each) => !known.includes(each))).toEqual(
    [],
  );
});

test("every code keeps some advice, and none of it names an option", () => {
  const bare = new RegExp(`\`(${Object.keys(flagsByOption).join("|")})[\`:]`);
  const fixes = Object.values(errorCatalogue).map(({ fix }) => inFlags(fix));
  expect(fixes.filter((fix) => fix === "" || bare.test(fix))).toEqual([]);
});

test.each([
  [
    "Pass `budget: { refund: { calls: 4 }, time: 500 }`.",
    "Pass `--budget refund.calls=4 --budget time=500ms`.",
  ],
  [
    'Pass `allow: { shell: ["a b; c"], hosts: ["x.example"], module: true }`.',
    "Pass `--allow-shell 'a b; c' --allow-host x.example --allow-module`.",
  ],
  ['Pass `prices: { "own/m-1.5": { input: IN, output: OUT } }`.', "Pass `--price own/m-1.5=IN,OUT`."],
  ["Declare it in `a. b`. Or pass `kinds: { a }`. Then wait.", "Declare it in `a. b`. Then wait."],
  ["Add a fallback: `model: [first, second]`.", "Add a fallback: `model: [first, second]`."],
])("%s", (library, command) => expect(inFlags(library)).toBe(command));

test("one refusal speaks of options in the library, and of flags on the command line", async () => {
  const source = `effect lookup
    flow F { agent a = shell(cmd: "git")  agent b = llm(model: "openai/gpt-4o")  agent c = lookup()
      input a 1  a.out -> b  b.out -> c }`;
  const library = await run(compile(source).spec, { env: {} }).catch(
    ({ message, fix }) => `${message} ${fix}`,
  );
  expect(library).toContain('`allow: { shell: ["git"] }`');
  expect(library).not.toMatch(flag);
  const { message, fix } = (await project({ "f.flow": source }).json("flow run f.flow")).error;
  expect(message).toContain("`--allow-shell git`");
  expect(`${message} ${fix}`).not.toMatch(option);
});
