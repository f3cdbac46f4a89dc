import { type EffectCall, type Json, type McpRequest, nearest } from "@ain/spec/model";
import { Failure, refusal } from "../failure.js";
import { checkedArguments } from "./arguments.js";
import type { Connection } from "./connection.js";
import { resultValue } from "./result.js";
import type { Tool, Tools } from "./tool-list.js";
import { ServerGone } from "./transport.js";

type Checked = { readonly tool: Tool; readonly args: Record<string, unknown> };

function checked({ tool: name, input }: McpRequest, tools: Tools): Checked {
  const tool = tools.get(name);
  if (tool) return { tool, args: checkedArguments(input, tool.spec) };
  const likely = nearest(name, tools.keys());
  const fix = likely ? `Did you mean \`${likely}\`?` : `Use one of: ${[...tools.keys()].join(", ")}.`;
  throw refusal("effect_failed", `the MCP server has no tool named \`${name}\``, fix);
}

/** A call is refused only by the server's newest list. */
async function prepare(request: McpRequest, connection: Connection): Promise<Checked> {
  const tools = await connection.tools();
  try {
    return checked(request, tools);
  } catch {
    connection.forgetTools();
    return checked(request, await connection.tools());
  }
}

/** Other calls may be waiting for the same server, so a cancelled one only stops waiting. */
function unlessCancelled<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(refusal("effect_failed", "cancelled before it was sent"));
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    work.then(resolve, reject);
  });
}

export async function callTool(
  connection: Connection,
  call: EffectCall,
  limits: { readonly signal: AbortSignal; readonly timeout: number },
): Promise<Json> {
  const request = call.request as unknown as McpRequest;
  const { tool, args } = await unlessCancelled(prepare(request, connection), limits.signal);
  try {
    const result = await connection.callTool({ name: request.tool, arguments: args }, limits);
    return resultValue(result, request.tool, call.for_model === true);
  } catch (error) {
    // The engine takes every tool for a write. Only the server knows better, and it is the one that would suffer.
    const changedNothing = tool.readOnly && !call.repeatable && !(error instanceof ServerGone);
    throw changedNothing && error instanceof Failure ? error.with({ delivery: "none" }) : error;
  }
}
