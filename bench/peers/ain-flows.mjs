import { compile } from "@ain/lang";

export function flow(source) {
  const { spec, diagnostics } = compile(source);
  if (!spec) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return spec;
}

/** The one output of a run that finished. */
export function outputOf({ status, error, outputs }) {
  if (status !== "done") throw new Error(`the run is ${status}: ${error?.message}`);
  return outputs.out[0];
}

/** Each step is one host effect. The engine starts none until the one before it is durable. */
export const durableFlow = (steps) =>
  flow(`
    type Counter = { n: int }
    effect increment in Counter out Counter
    flow Durable {
      in Counter -> a
      agent a = increment()
      agent b = increment()
      a.out -> b
      b.out -> a max ${steps / 2 - 1} else out
    }`);

/** A chain of typed agents, each with a template, as source text. */
export function chainSource(agents) {
  const lines = Array.from({ length: agents }, (_, i) => [
    `  agent a${i} = llm(model: "mock-fast", prompt: "Step ${i}: \${msg.text}") in Note out Note`,
    `  a${i}.out -> ${i + 1 < agents ? `a${i + 1}` : "out"}`,
  ]);
  return `type Note = { text: string }\nflow Chain {\n  in Note -> a0\n${lines.flat().join("\n")}\n}\n`;
}
