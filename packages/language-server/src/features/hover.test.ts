import { expect, test } from "vitest";
import { opened } from "../../test/client.js";
import { withLines } from "../../test/sources.js";

const hoverIn = async (source) => (await (await opened(source)).ask("hover"))?.contents.value;
const code = (text) => `\`\`\`flow\n${text}\n\`\`\``;

test.each([
  ["agent a = emit(value: m‸sg)", code("msg: Brief")],
  ['agent a = emit(value: "😀${msg.‸topic}")', `${code("topic: string")}\n\nIn a few words.`],
  ["agent a = emit(value: [‸n for n in [len(msg.topic)]])", code("n: int")],
  ["agent a = emit(value: fa‸st)", code('const fast = "mock-fast"')],
  ["agent a = emit(value: editor.rev‸ise)", code("revise: Brief")],
  [
    "agent ‸a = search(query: msg.topic)",
    expect.stringMatching(/agent a = search\n {2}in Brief\n {2}out .*url.*\n {2}effects \{ search \}/),
  ],
  ["agent a = ord‸er(id: msg.topic)", expect.stringMatching(/effect order in.*Finds an order\.$/s)],
  ["agent a = Trans‸late()", code("flow Translate(lang: string)\n  in string\n  t.out: string")],
  ["agent a = sl‸eep(for: 1s)", expect.stringContaining("sleep(for:")],
  ["agent a = sleep(f‸or: 1s)", expect.stringContaining("for: number")],
  ["agent a = emit(value: up‸per(msg.topic))", expect.stringContaining("upper(text: string): string")],
  [
    "agent a = emit(value: msg) out Br‸ief",
    expect.stringMatching(/type Brief = \{.*What to write about\.$/s),
  ],
  ["agent a = emit(value: 1‸2)", undefined],
])("%s", async (line, expected) => expect(await hoverIn(withLines(line))).toEqual(expected));

test("a type is shown as narrowed", async () => {
  const source = `type T = { tag: "a", n: int } | { tag: "b", n: string }
    flow F { in T -> a agent a = emit(value: msg.tag == "b" ? msg.‸n : "") }`;
  expect(await hoverIn(source)).toBe(code("n: string"));
});

test("a flow's text cannot become an image or leave its code block", async () => {
  const text = await hoverIn('/// ![x](https://x.example/a.png) <img>\nconst ‸c = "```"');
  expect(text).toBe('````flow\nconst c = "```"\n````\n\n!\\[x\\](https://x.example/a.png) \\<img>');
});
