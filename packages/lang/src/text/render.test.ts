import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { rendered } from "../../test/sources.js";
import { compile, renderDiagnostic } from "../index.js";

const withValue = (value) => `flow F {\n\tagent a = emit(value: ${value})\n\tinput a 1\n}`;

test("the underline lines up under tabs, wide characters and combining marks", () => {
  expect(rendered(withValue('["日本👨‍👩‍👧e\u0301",\t名前]')).split("\n").slice(1, 3)).toEqual([
    ' 2 │     agent a = emit(value: ["日本👨‍👩‍👧e\u0301",    名前])',
    `   │ ${" ".repeat(4 + 24 + 4 + 2 + 1 + 2 + 4)}^^^^`,
  ]);
});

test("a very long line is shown around the span", () => {
  const [, line, underline] = rendered(withValue(`[${"1, ".repeat(5000)}nope, ${"2, ".repeat(5000)}]`)).split(
    "\n",
  );
  expect(line).toMatch(/^ 2 │ ….{140}…$/);
  expect(underline.indexOf("^^^^")).toBe(line.indexOf("nope"));
});

test("control characters in the source, the message and the file's name are harmless", () => {
  const source = withValue('{ "\x1b[2J\u202e\x07": 1, "\x1b[2J\u202e\x07": 2 }');
  const text = rendered(source, { file: "a\x1b[31m\n.flow" });
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  const [, , line, underline] = text.split("\n");
  expect(underline.indexOf("^")).toBe(line.lastIndexOf('"\\u001b'));
});

test("colour adds nothing but colour, and with no source there is no excerpt", () => {
  const source = withValue("nope");
  const [diagnostic] = compile(source).diagnostics;
  const colored = renderDiagnostic(diagnostic, source, { color: true });
  expect(colored).toContain("\x1b[1;31m");
  expect(stripVTControlCharacters(colored)).toBe(renderDiagnostic(diagnostic, source));
  expect(renderDiagnostic(diagnostic, undefined)).not.toContain("│");
});
