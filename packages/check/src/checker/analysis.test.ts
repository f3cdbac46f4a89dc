import { examine } from "@ain/lang/tooling";
import { showType } from "@ain/spec";
import { expect, test } from "vitest";
import { checkSpec } from "../index.js";

// The last agent has a fault, as a file does while it is being typed.
const { spec } = examine(`
  const top = 3
  type Pet = { tag: "cat", lives: int } | { tag: "dog" }
  flow F {
    in Pet[] -> each
    agent each = map { emit(value: msg.tag == "cat" ? msg.lives : top) }
    agent last = emit(value: msg.unknown)
    each.out -> last
  }`);
const { analysis } = checkSpec(spec);
const [each, last] = spec.flows[0].agents;
const [member] = each.members;

test("an agent and a member each have their message and ports", () => {
  expect(analysis.agent(member)).toMatchObject({ message: "Pet", ports: [{ name: "out", type: "int" }] });
  expect(showType(analysis.agent(last).message)).toBe("int[]");
});

test("the names in scope include ports, and say which need a default", () => {
  expect(
    analysis
      .namesInScope(last)
      .map(({ name, type, needsDefault }) => `${name}${needsDefault ? "?" : ""}: ${showType(type)}`),
  ).toEqual(["msg: int[]", "input: Pet[]", "top: 3", "each.out: int[]", "last.out?: any"]);
});

test("an expression has its narrowed type", () => {
  expect(showType(analysis.typeOf(member.args.value.yes.of))).toBe('{ tag: "cat", lives: int }');
});

test("a field that only some alternatives have is optional", () => {
  expect(showType({ fields: analysis.fieldsOf("Pet") })).toBe('{ tag: "cat" | "dog", lives?: int }');
});
