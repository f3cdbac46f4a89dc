import { type Expr, isOperation, toolName } from "@ain/spec/model";
import type { ResolvedProgram, ResolvedTool } from "./resolved.js";

/** `order` is an effect, and `files.read_file` one tool of the effect `files`. */
export function splitToolName(name: string): { effect: string; tool: string | undefined } {
  const dot = name.indexOf(".");
  return dot < 0
    ? { effect: name, tool: undefined }
    : { effect: name.slice(0, dot), tool: name.slice(dot + 1) };
}

/** One entry of a list of tools, or undefined if it is no name. `order()` is the tool, and never a function. */
export function resolveTool(expr: Expr, program: ResolvedProgram): ResolvedTool | undefined {
  const bind = isOperation(expr) && expr.op === "bind" ? expr : undefined;
  const called = isOperation(expr) && expr.op === "call" && expr.args.length === 0 ? expr.name : undefined;
  const name = called ?? toolName(bind?.tool ?? expr);
  if (name === undefined) return undefined;
  const callee = program.tool(name);
  const builtin = callee.is === "builtin" && callee.kind.tool ? program.effects.get(callee.name) : undefined;
  return { name, callee, effect: callee.is === "effect" ? callee.effect : builtin, bound: bind?.args ?? {} };
}
