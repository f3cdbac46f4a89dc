import { showType } from "@ain/spec";
import { describe, expect, test } from "vitest";
import { expectMarked, oneAgent, specOf } from "../../test/marked.js";
import { checkSpec } from "../index.js";

const types = `
  type Cat = { tag: "cat", lives: int }
  type Dog = { tag: "dog", bark: string }
  type Tree = { label: string, children: Tree[] }
  type Message = {
    n: int, x: number, s: string, flag: bool, note?: string, owner: { name: string } | null, anything: any,
    pet: Cat | Dog, pets: (Cat | Dog)[..5], words: string[], tree: Tree,
    result: { ok: true, value: int } | { ok: false, why: string },
  }
  const cat = "cat"`;
const emitting = (expression) => oneAgent("Message", `emit(value: ${expression})`, types);

describe("an expression's type", () => {
  test.each([
    ["msg.n * 2 - 1", "int"],
    ["msg.n / 2", "number"],
    ["msg.words[msg.n / 2]", "string"],
    ["-msg.x + 1", "number"],
    ['msg.s + "!"', "string"],
    ["msg.anything + 1", "any"],
    ['msg.note ?? "none"', "string"],
    ['msg.owner.name ?? msg.note ?? ""', "string"],
    ['msg.owner != null ? msg.owner.name : ""', "string"],
    ['msg.pet.tag == "cat" ? msg.pet.lives : msg.pet.bark', "int | string"],
    ["cat != msg.pet.tag ? msg.pet.bark : msg.s", "string"],
    ['msg.pet.tag == "cat" && msg.pet.lives > 1', "bool"],
    ['!(msg.pet.tag == "cat") || msg.pet.lives > 1', "bool"],
    ["msg.result.ok ? msg.result.value : len(msg.result.why)", "int"],
    ['[p.bark for p in msg.pets if p.tag == "dog"]', "string[..5]"],
    ["msg.pet.lives ?? 0", "int"],
    ["slice(msg.words, 0, 3) + [msg.s]", "string[..4]"],
    ["slice(msg.words, -2)", "string[..2]"],
    ["sum([len(w) for w in msg.words])", "int"],
    ["floor(msg.n / 2)", "int"],
    ["max([msg.n, len(msg.s)])", "int"],
    ["min([msg.n, msg.x])", "number"],
    ['max([p for p in msg.pets if p.tag == "cat"], "lives").lives', "int"],
    ["flatten([[p.tag, msg.s] for p in msg.pets])", "string[..10]"],
    ["flatten([msg.words, [msg.s]])", "string[]"],
    ["msg.tree.children[0].children[1].label", "string"],
    ['{ a: 1, b: "x" }[msg.s] ?? null', '1 | "x" | null'],
    ["{ a: 1 }.b ?? 2", "2"],
    ["{ __proto__: msg.n, constructor: msg.s }.__proto__", "int"],
  ])("%s is %s", (expression, type) => {
    const { analysis } = checkSpec(specOf(emitting(expression)));
    expect(showType(analysis.flow("F").outputs[0].type)).toBe(type);
  });
});

describe("a fault is reported once, where it is", () => {
  test.each([
    "msg.«E-TYPE nn» + 1 + len(msg.s)",
    "msg.«E-TYPE nn».deeper.still",
    "msg.«E-TYPE constructor»",
    "msg.«E-TYPE nn» ?? 1",
    "upper(msg.«E-TYPE note»)",
    "max(«E-TYPE msg.words»)",
    "«E-TYPE max(msg.n, 1)»",
    'max(«E-TYPE msg.pets», "lives")',
    "min(msg.pets, «E-TYPE msg.s»)",
    "flatten(«E-TYPE msg.words»)",
    "msg.owner.«E-TYPE name»",
    "msg.pet.«E-TYPE lives»",
    'msg.pet.tag == "cat" || msg.pet.«E-TYPE lives» > 1',
    'msg.pet.tag == «E-TYPE "cot"» ? msg.pet.lives : 0',
    'msg.n == «E-TYPE "1"»',
    "msg.s + «E-TYPE msg.n»",
    "«E-TYPE msg.flag» * 2",
    "msg.n < «E-TYPE msg.s»",
    "«E-TYPE msg.s» ? 1 : 2",
    "!«E-TYPE msg.n» && «E-TYPE msg.words»",
    "[w for w in «E-TYPE msg.s»]",
    "msg.words[«E-TYPE 0.5»]",
    "msg.words[«E-TYPE msg.s»]",
    "«E-TYPE msg.s»[0]",
    "join(«E-TYPE msg.pets»)",
    "contains(msg.s, «E-TYPE 1»)",
    "«E-TYPE len(msg.s, 2)»",
    "«E-SCOPE toString»(msg)",
    '"a ${«E-SCOPE nobody»} b ${msg.«E-TYPE z»}"',
    "[[w for w in msg.words], «E-SCOPE w»]",
    "«E-SCOPE error».code",
    "«E-SCOPE env.KEY»",
    "«E-SCOPE a»",
  ])("%s", (expression) => void expectMarked(emitting(expression)));
});

test.each([
  ["msg.«E-TYPE wrods»", "words"],
  ["«E-SCOPE words»", "msg.words"],
  ["«E-SCOPE uper»(msg.s)", "upper"],
  ['msg.pet.tag == «E-TYPE "dgo"»', '"dog"'],
])("%s suggests %s", (expression, replacement) => {
  expect(expectMarked(emitting(expression))[0].replacement).toBe(replacement);
});

test("secrets stand whole, and only in the arguments of http, shell and mcp", () => {
  expectMarked(`
    const key = «E-SCOPE env.KEY»
    effect files = mcp(command: "serve", env: { TOKEN: env.TOKEN })
    flow F {
      in string -> a
      agent a = par {
        one = http(url: "https://x.example/\${env.ID}", headers: { k: env.KEY }, body: { deep: [env.KEY] })
        two = shell(cmd: "echo", args: [upper(«E-SCOPE env.KEY»), "a" + «E-SCOPE env.KEY», "\${[«E-SCOPE env.KEY»]}"])
        three = llm(model: "mock-fast", prompt: "\${«E-SCOPE env.KEY»}")
        four = files.read(path: «E-SCOPE env.KEY»)
      }
    }`);
});

test("constants can come in any order, but not in a circle", () => {
  expectMarked(oneAgent("int", "emit(value: msg + first)", "const first = second + 1  const second = 2"));
  expectMarked(
    oneAgent(
      "int",
      "emit(value: msg + x)",
      "const «E-SCOPE x» = y + 1  const y = x  const z = «E-SCOPE msg»",
    ),
  );
});
