import fc from "fast-check";
import { specOf } from "./runs.js";

export const hostileNames = [
  "end",
  "subgraph",
  "graph",
  "class",
  "click",
  "style",
  "o",
  "x",
  "लेखक",
  "__proto__",
];

export const hostileChain = specOf(`flow end {
  in any -> end
  ${hostileNames.map((name, i) => `agent ${name} = emit(value: 1)  ${name}.out -> ${hostileNames[i + 1] ?? "out"}`).join("\n")}
}`);

const pieces = [
  ..."\"'`|<>[](){}#;:&$\\*_",
  "%%",
  "-->",
  "<b>",
  "end",
  " direction TB.",
  "fa:fa-x",
  "😀",
  "é",
];

/** The name of a model can be any text. */
export const hostileModels = fc.sample(
  fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => `a${parts.join("")}z`),
  { seed: 1, numRuns: 40 },
);

export const hostileLabels = {
  version: 1,
  main: "F",
  flows: [
    { name: "F", agents: hostileModels.map((model, i) => ({ name: `a${i}`, kind: "llm", args: { model } })) },
  ],
};
