import { fileURLToPath } from "node:url";
import { examine } from "@ain/lang/tooling";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { specOf } from "../../test/marked.js";
import { resolve } from "../resolve.js";

const declarations = `effect order  effect files = mcp(command: "files")
  kind own out yes: int out no: null effects { order, llm }
  flow Sort { in any -> r  agent r = route(big: msg > 1)  r.big -> out.big  r.else -> out }`;

function agentOf(agent, spec = specOf(`${declarations}  flow F { in any -> a  agent a = ${agent} }`)) {
  return resolve(spec).agent(spec.flows.at(-1).agents[0]);
}

test.each([
  ["emit(value: 1) out done: int", "builtin", ["done"], []],
  ["route(odd: true)", "builtin", ["odd", "else"], []],
  ['researcher(model: "mock-fast")', "builtin", ["out"], ["search", "llm"]],
  [
    'llm(model: "mock-fast", tools: [order(), files.read(head: 1), human])',
    "builtin",
    ["out"],
    ["llm", "order", "files", "human"],
  ],
  ["timeout(after: 1s) { own() }", "builtin", ["yes", "no"], []],
  ["supervise(fallback: 1) { own() }", "builtin", ["yes", "no", "out"], []],
  ["own()", "kind", ["yes", "no"], ["order", "llm"]],
  ["files.read()", "effect", ["out"], ["files"]],
  ["Sort()", "flow", ["big", "out"], []],
])("%s", (agent, is, ports, effects) => {
  expect(agentOf(agent)).toMatchObject({ callee: { is }, ports, effects: effects.map((name) => ({ name })) });
});

test("a flow with errors resolves too, and a name that means nothing is unknown", () => {
  for (const kind of ["missing", "constructor", "order.part", "timer"]) {
    const { spec } = examine(`effect order  flow F { in any -> a  agent a = ${kind}() }`);
    expect(agentOf(kind, spec)).toMatchObject({ callee: { is: "unknown" }, ports: [], effects: [] });
  }
});

test("a kind that has an effect's name is the agent, and the effect is the tool", () => {
  const program = resolve(specOf("kind search  effect search  flow F { in any -> a  agent a = search() }"));
  expect([program.callee("search").is, program.tool("search").is]).toEqual(["kind", "effect"]);
});

test("resolving loads nothing of the checker or the cost model", async () => {
  const entryPoints = [fileURLToPath(new URL("../resolve.ts", import.meta.url))];
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    write: false,
    metafile: true,
    external: ["@ain/*"],
  });
  const files = Object.keys(metafile.inputs);
  expect(files.some((file) => file.endsWith("kinds/table.ts"))).toBe(true);
  expect(files.filter((file) => /src\/(checker|cost|generated)\//.test(file))).toEqual([]);
});
