import { type EffectSpec, fieldOf } from "@ain/spec/model";
import { effectSources } from "../../kinds/outside.js";
import { shapeOfType } from "../../shapes/convert.js";
import { basics, type Shape } from "../../shapes/shape.js";
import { uniquelyNamed } from "../declared-names.js";
import { checkArguments } from "../expressions/arguments.js";
import { constantScope, withLocal } from "../expressions/scope.js";
import type { TypedProgram } from "../program.js";
import { listNames, type Path } from "../report.js";
import { checkApproval } from "./approval.js";
import { sessionNamed } from "./sessions.js";
import { declaredPorts, declaredShape } from "./types.js";

/** Whether every name in a row is an effect. */
export function checkRowNames(row: readonly string[], owner: Path, program: TypedProgram): boolean {
  const unknown = [...row.entries()].filter(([, name]) => !program.resolved.effects.has(name));
  for (const [index, name] of unknown) {
    const known = [...program.resolved.effects.keys()];
    const details = program.report.suggest(
      name,
      known,
      `Declare it with \`effect ${name}\`, or name ${listNames(known, "or")}.`,
    );
    program.report.add("E-EFFECT", [...owner, "effects", index], `unknown effect \`${name}\``, details);
  }
  return unknown.length === 0;
}

function checkSource(spec: EffectSpec, path: Path, input: Shape, program: TypedProgram): void {
  const { report } = program;
  const { via, args = {} } = spec;
  const source = via === undefined ? { args: {} } : fieldOf(effectSources, via);
  if (!source) {
    const known = Object.keys(effectSources);
    const details = report.suggest(
      via ?? "",
      known,
      `Use ${listNames(known, "or")}, or leave out the \`=\` for the host to supply it.`,
    );
    report.add("E-EFFECT", [...path, "via"], `an effect cannot be made from \`${via}\``, details);
    return;
  }
  const scope = withLocal(constantScope(program, "an effect's declaration"), "msg", input);
  const reported = report.problems.length;
  checkArguments({ name: via ?? spec.name, args, path, namePath: [...path, "via"] }, source, scope);
  if (
    via === "mcp" &&
    report.problems.length === reported &&
    (args.command === undefined) === (args.url === undefined)
  ) {
    report.add("E-ARG", [...path, "via"], "`mcp` needs either `command` or `url`", {
      fix: 'Write `mcp(command: "...")` to start a server, or `mcp(url: "...")` to reach one.',
    });
  }
}

export function declareEffects(program: TypedProgram): void {
  const { report } = program;
  const where = { path: ["effects"], noun: "effect" };
  for (const [spec, path] of uniquelyNamed(program.spec.effects, where, report)) {
    const answer = fieldOf(effectSources, spec.via ?? "")?.answer;
    const usual = answer === undefined || typeof answer === "function" ? basics.any : shapeOfType(answer);
    const input = spec.in === undefined ? basics.any : declaredShape(spec.in, [...path, "in"], program);
    const output = spec.out === undefined ? usual : declaredShape(spec.out, [...path, "out"], program);
    program.effects.set(spec.name, { spec, input, output });
    checkSource(spec, path, input, program);
    if (spec.approve)
      checkApproval(
        spec.approve,
        input,
        [...path, "approve"],
        constantScope(program, "an effect's declaration"),
      );
    if (spec.cost !== undefined && !(spec.cost >= 0)) {
      report.add("E-EFFECT", [...path, "cost"], "a cost cannot be negative", {
        fix: "Give the USD of one call, as in `cost 0.001`.",
      });
    }
  }
}

export function declareKinds(program: TypedProgram): void {
  const where = { path: ["kinds"], noun: "kind" };
  for (const [spec, path] of uniquelyNamed(program.spec.kinds, where, program.report)) {
    const input = spec.in === undefined ? undefined : declaredShape(spec.in, [...path, "in"], program);
    program.kinds.set(spec.name, { spec, input, ports: declaredPorts(spec.ports, path, program) });
    checkRowNames(spec.effects ?? [], path, program);
    if (spec.session !== undefined) sessionNamed(spec.session, [...path, "session"], program);
  }
}
