import type { AgentSpec, Args } from "@ain/spec/model";
import { type Expr, fieldOf, isList, isListExpr, isOperation, toolName } from "@ain/spec/model";
import { builtinKinds } from "../../kinds/table.js";
import { soleVariant } from "../../shapes/shape.js";
import { checkArguments, signatureOfFields } from "../expressions/arguments.js";
import { inferRecord } from "../expressions/infer.js";
import type { Scope } from "../expressions/scope.js";
import type { Program } from "../program.js";
import { listNames, type Path } from "../report.js";

export interface Tool {
  /** `order`, `files` or `files.read_file`. */
  readonly name: string;
  readonly effect: string;
  readonly bound: Args;
}

const builtinTools = Object.keys(builtinKinds).filter((name) => builtinKinds[name]?.tool);

function toolOf(expr: Expr): Tool | undefined {
  const bind = isOperation(expr) && expr.op === "bind" ? expr : undefined;
  const bare = isOperation(expr) && expr.op === "call" && expr.args.length === 0 ? expr.name : undefined;
  const name = bare ?? toolName(bind?.tool ?? expr);
  return name === undefined
    ? undefined
    : { name, effect: name.split(".")[0] ?? name, bound: bind?.args ?? {} };
}

function isKnown({ effect }: Tool, { effects }: Program): boolean {
  return effects.has(effect) || builtinTools.includes(effect);
}

/** The well-formed tools of an `llm`. */
export function toolsOf({ kind, args }: AgentSpec, program: Program): Tool[] {
  const written = kind === "llm" && isListExpr(args?.tools) ? args.tools : [];
  return written.flatMap((expr) => toolOf(expr) ?? []).filter((tool) => isKnown(tool, program));
}

function checkTool(tool: Tool, path: Path, scope: Scope): void {
  const { effects, flows, kinds, report } = scope.program;
  const effect = effects.get(tool.effect);
  if (!isKnown(tool, scope.program) && (flows.has(tool.effect) || kinds.has(tool.effect))) {
    const sort = flows.has(tool.effect) ? "flow" : "kind";
    report.add("E-EFFECT", path, `\`${tool.effect}\` is a ${sort}, and only an effect can be a tool`, {
      fix: "Declare the code as an `effect`, or give the model a port whose edge leads there and back.",
    });
    return;
  }
  if (!isKnown(tool, scope.program)) {
    const known = [...effects.keys(), ...builtinTools];
    const details = report.suggest(
      tool.effect,
      known,
      `Declare it with \`effect ${tool.effect}\`, or offer ${listNames(known, "or")}.`,
    );
    const simple = tool.name === tool.effect && Object.keys(tool.bound).length === 0;
    report.add(
      "E-EFFECT",
      path,
      `unknown effect \`${tool.effect}\``,
      simple ? details : { fix: details.fix },
    );
    return;
  }
  if (tool.name !== tool.effect && effect?.spec.via !== "mcp") {
    report.add("E-EFFECT", path, `\`${tool.effect}\` is not an MCP server, and has no tools of its own`, {
      fix: `Offer \`${tool.effect}\` itself.`,
    });
    return;
  }
  const call = { name: tool.name, args: tool.bound, path, namePath: path, partial: true };
  const input = effect && effect.spec.via !== "mcp" ? soleVariant(effect.input) : undefined;
  const builtin = fieldOf(builtinKinds, tool.effect);
  if (builtin) checkArguments(call, { args: builtin.args }, scope);
  else if (input?.is === "record") checkArguments(call, signatureOfFields(input.fields), scope);
  else if (!input || input.is === "any") inferRecord(tool.bound, [...path, "args"], scope);
  else checkArguments(call, { args: {} }, scope);
}

export function checkTools(tools: Expr, path: Path, scope: Scope): void {
  const { report } = scope.program;
  const fix = "List effects by name, with no quotes: `tools: [search, files.read_file, lookup(id: msg.id)]`.";
  if (!isListExpr(tools)) {
    const empty =
      isOperation(tools) && tools.op === "value" && isList(tools.value) && tools.value.length === 0;
    if (!empty) report.add("E-ARG", path, "`tools` must be a list of effects, written out", { fix });
    return;
  }
  const offered = new Set<string>();
  for (const [index, expr] of tools.entries()) {
    const tool = toolOf(expr);
    if (!tool) report.add("E-ARG", [...path, index], "a tool must be an effect", { fix });
    else if (offered.has(tool.name))
      report.add("E-ARG", [...path, index], `tool \`${tool.name}\` is offered twice`, {
        fix: "Remove one of the two.",
      });
    else checkTool(tool, [...path, index], scope);
    if (tool) offered.add(tool.name);
  }
}
