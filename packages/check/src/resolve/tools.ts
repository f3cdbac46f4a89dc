import { type Args, type Expr, isOperation, type Type, toolName } from "@ain/spec/model";
import type { Callee, ResolvedProgram, ResolvedTool } from "./resolved.js";

/** `order` is an effect, and `files.read_file` one tool of the effect `files`. */
export function splitToolName(name: string): { effect: string; tool: string | undefined } {
  const dot = name.indexOf(".");
  return dot < 0
    ? { effect: name, tool: undefined }
    : { effect: name.slice(0, dot), tool: name.slice(dot + 1) };
}

function fieldNames(type: Type | undefined, program: ResolvedProgram, seen: readonly Type[] = []): string[] {
  if (typeof type !== "string") return type && "fields" in type ? type.fields.map(({ name }) => name) : [];
  return seen.includes(type) ? [] : fieldNames(program.types.get(type), program, [...seen, type]);
}

/**
 * An argument of a flow is a parameter, or else a field of its input. A kind gets all of its own as `ctx.args`, and
 * those that name a field of its input there too.
 */
function splitArguments(given: Args, callee: Callee, program: ResolvedProgram): { args?: Args; bound: Args } {
  const only = (keeps: (name: string) => boolean): Args =>
    Object.fromEntries(Object.entries(given).filter(([name]) => keeps(name)));
  if (callee.is === "kind")
    return { args: given, bound: only((name) => fieldNames(callee.kind.in, program).includes(name)) };
  if (callee.is !== "flow") return { bound: given };
  const isParameter = (name: string): boolean =>
    !!callee.flow.spec.params?.some((each) => each.name === name);
  return { args: only(isParameter), bound: only((name) => !isParameter(name)) };
}

/** One entry of a list of tools, or undefined if it is no name. `order()` is the tool, and never a function. */
export function resolveTool(entry: Expr, index: number, program: ResolvedProgram): ResolvedTool | undefined {
  const approve = isOperation(entry) && entry.op === "approve" ? entry : undefined;
  const expr = approve?.tool ?? entry;
  const bind = isOperation(expr) && expr.op === "bind" ? expr : undefined;
  const called = isOperation(expr) && expr.op === "call" && expr.args.length === 0 ? expr.name : undefined;
  const name = called ?? toolName(bind?.tool ?? expr);
  if (name === undefined) return undefined;
  const callee = program.tool(name);
  const builtin = callee.is === "builtin" && callee.kind.tool ? program.effects.get(callee.name) : undefined;
  const { args, bound } = splitArguments(bind?.args ?? {}, callee, program);
  return {
    name,
    callee,
    effect: callee.is === "effect" ? callee.effect : builtin,
    agent: args && program.agent({ name, kind: name, args }),
    bound,
    approve,
    place: approve ? [index, "tool"] : [index],
  };
}
