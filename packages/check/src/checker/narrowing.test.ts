import { test } from "vitest";
import { expectMarked } from "../../test/marked.js";

const flow = (
  body,
) => `type Call = { tool: "a", city: string } | { tool: "b", question: string } | { tool: "c", city: string }
  flow F { in Call -> first  ${body} }`;
const step = (name, value = "1") => `agent ${name} = emit(value: ${value})`;
const model = 'agent first = llm(model: "mock-fast") out Call';

test.each(
  Object.entries({
    "input, on a port and on else": `agent first = route(b: input.tool == "b")
      ${step("x", "input.question")} ${step("y", "input.city")}  first.b -> x  first.else -> y`,
    "input, some agents later and inside a scope": `agent first = route(a: input.tool == "a")
      ${step("x")}  agent y = par { z = emit(value: input.city) }  first.a -> x  x.out -> y`,
    "input, where the message is the input": `agent first = route(a: msg.tool == "a") ${step("x", "input.city")}  first.a -> x`,
    "the message, where it is the input": `agent first = route(a: input.tool == "a") ${step("x", "msg.city")}  first.a -> x`,
    "no message that is not the input": `${step("first", "input.tool == msg.tool ? input : { tool: 1 }")}
      agent r = route(a: input.tool == "a") ${step("x", "msg.«E-TYPE city»")}  first.out -> r  r.a -> x`,
    "a port": `${model} ${step("s")}  agent r = route(a: first.out.tool == "a") ${step("x", "first.out.city")}
      first.out -> s  s.out -> r  r.a -> x`,
    "a port that the message came from": `${model}  agent r = route(a: msg.tool == "a") ${step("s")} ${step("x", "first.out.city")}
      first.out -> r  r.a -> s  s.out -> x`,
    "what two ways have in common": `agent first = route(a: input.tool == "a", c: input.tool == "c")
      ${step("x", "input.city")}  first.a -> x  first.c -> x`,
    "nothing that only one way shows": `agent first = route(a: input.tool == "a")
      ${step("x", "input.«E-TYPE city»")}  first.a -> x  first.else -> x`,
    "input, round a loop": `agent first = route(a: input.tool == "a") ${step("z", "input.city")} ${step("y")} ${step("x", "input.city")}
      first.a -> x  x.out -> y  y.out -> z  z.out -> x max 2`,
    "no port that has answered again": `${model}  agent r = route(a: first.out.tool == "a") ${step("x", "first.out.«E-TYPE city»")}
      first.out -> x max 1 else r  r.a -> first max 2`,
    "without refusing a default for what it rules out": `agent first = route(a: input.tool == "a")
      ${step("x", 'input.question ?? (input.tool == "b" ? 1 : 2)')}  first.a -> x`,
  }),
)("a route narrows %s", (_, body) => void expectMarked(flow(body)));

test("a route narrows a parameter", () => {
  expectMarked(`flow G(to: string | null) {
      in any -> r  agent r = route(set: to != null) ${step("x", "upper(to)")}  r.set -> x  r.else -> out  x.out -> out }
    flow F { in any -> g  agent g = G(to: null) }`);
});
