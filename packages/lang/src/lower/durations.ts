/** A bare number is milliseconds, where most authors mean seconds. A spec has no units, so only the source shows it. */

import { type AgentSpec, constantValue, isListExpr, type Problem } from "@ain/spec/model";
import type * as ast from "../syntax/ast.js";
import { fault, quote } from "../text/fault.js";
import { follow } from "./locate.js";
import type { Lowered, Placed } from "./lower.js";
import { lowerExpr } from "./values.js";

type Path = Problem["path"];

/** Those that the language itself takes. The checker knows which arguments are durations. */
function ownDurations({ spec }: Lowered): Path[] {
  const ofAgent = ({ budget, members = [], args }: AgentSpec, path: Path): Path[] => [
    ...(budget ? [[...path, "budget", "time"]] : []),
    ...(isListExpr(args?.tools)
      ? args.tools.map((_, index) => [...path, "args", "tools", index, "within"])
      : []),
    ...members.flatMap((member, index) => ofAgent(member, [...path, "members", index])),
  ];
  return [
    ...(spec.effects ?? []).map((_, index) => ["effects", index, "approve", "within"]),
    ...spec.flows.flatMap(({ agents }, index) => [
      ["flows", index, "budget", "time"],
      ...agents.flatMap((agent, at) => ofAgent(agent, ["flows", index, "agents", at])),
    ]),
  ];
}

function branchesOf(expr: ast.Expr): ast.Expr[] {
  if (expr.node === "if") return [expr.yes, expr.no].flatMap(branchesOf);
  return expr.node === "binary" && expr.op === "??" ? branchesOf(expr.right) : [expr];
}

export function checkDurations(lowered: Lowered, argumentPaths: readonly Path[]): void {
  const { origins, spec } = lowered;
  const bareConsts = new Set<string>();
  /** Whether it is arithmetic on numbers with no unit. */
  const isBare = (expr: ast.Expr, isLocal: (name: string) => boolean): boolean => {
    if (expr.node === "scalar") return typeof expr.value === "number" && !expr.isDuration;
    if (expr.node === "name") return !isLocal(expr.name.text) && bareConsts.has(expr.name.text);
    return expr.node === "binary" && isBare(expr.left, isLocal) && isBare(expr.right, isLocal);
  };
  for (const { node } of origins.get("consts") ?? []) {
    if (node.node === "const" && isBare(node.value, () => false)) bareConsts.add(node.name.text);
  }

  function check({ node, file }: Placed, path: Path): void {
    const { found } = follow(node, path);
    const locals = node.node === "flow" ? [...(node.params ?? []), ...node.state] : [];
    const isLocal = (name: string): boolean => locals.some((each) => each.name.text === name);
    for (const branch of found ? branchesOf(found as ast.Expr) : []) {
      const value = isBare(branch, isLocal) ? constantValue(lowerExpr(branch), spec) : undefined;
      if (typeof value !== "number" || value <= 0) continue;
      const where = branch.node === "name" ? " here or in the `const`" : "";
      const fix = `Write \`${value}s\`${where} for seconds, or \`${value}ms\` for milliseconds.`;
      const message = `the duration ${quote(file.source.slice(branch))} has no unit`;
      file.faults.push(fault("E-ARG", branch, message, { fix, replacement: `${value}ms` }));
    }
  }

  for (const [list, index, ...path] of [...ownDurations(lowered), ...argumentPaths]) {
    const origin = origins.get(String(list))?.[Number(index)];
    if (origin) check(origin, path);
  }
}
