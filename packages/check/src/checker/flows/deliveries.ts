/** Where a value meets a type that an agent declares. */
import { showShape } from "../../shapes/convert.js";
import { fits } from "../../shapes/fits.js";
import type { Shape } from "../../shapes/shape.js";
import { blame } from "../expressions/blame.js";
import { type AgentNode, builtinOf, type TypedProgram } from "../program.js";
import type { Path } from "../report.js";

/** Reports a message that an agent cannot take. */
export function checkDelivery(
  found: Shape,
  agent: AgentNode,
  path: Path,
  sender: string,
  { report }: TypedProgram,
): void {
  const expected = agent.input;
  if (!expected || fits(found, expected)) return;
  report.misfit("E-TYPE", path, `\`${agent.spec.name}\` cannot take ${sender}`, {
    found,
    expected,
    subject: "msg",
    fix: `Send it \`${showShape(expected)}\`, with an \`emit\` in between if need be.`,
  });
}

export function checkDeclaredAnswer(
  agent: AgentNode,
  name: string,
  found: Shape,
  expected: Shape,
  program: TypedProgram,
): void {
  if (builtinOf(agent)?.asks || fits(found, expected)) return;
  const { spec, path } = agent;
  const clause = [...path, "ports", spec.ports?.findIndex((port) => port.name === name) ?? 0, "type"];
  const whole = { found, expected, subject: "answer", path: clause };
  const value = agent.resolved.builtin === "emit" ? spec.args?.value : undefined;
  const culprit =
    value === undefined
      ? whole
      : blame(value, { ...whole, subject: "value", path: [...path, "args", "value"] }, program);
  const fix = "Change the answer, or the type after `out`.";
  program.report.misfit("E-TYPE", culprit.path, `\`${spec.name}\` does not answer with its declared type`, {
    ...culprit,
    fix,
  });
}
