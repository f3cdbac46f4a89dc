import { isAbsolute, join, sep } from "node:path";
import { resolve } from "@ain/check/resolve";
import { type AgentSpec, type Args, constantValue, type FlowSpec } from "@ain/spec/model";

/** The spec for another folder, from which `wayBack` leads to its modules and nets. */
export function rebase(spec: FlowSpec, wayBack: string): FlowSpec {
  if (wayBack === "") return spec;
  const move = (path: string): string => {
    if (isAbsolute(path)) return path;
    const moved = join(wayBack, path).replaceAll(sep, "/");
    return moved.startsWith("../") || isAbsolute(moved) ? moved : `./${moved}`;
  };
  const moveArg = (args: Args | undefined, name: string): Args | undefined => {
    const path = constantValue(args?.[name] ?? null, spec);
    return typeof path === "string" ? { ...args, [name]: move(path) } : args;
  };
  const moveNets = (agent: AgentSpec): AgentSpec => ({
    ...agent,
    args: resolve(spec).agent(agent).builtin === "net" ? moveArg(agent.args, "file") : agent.args,
    members: agent.members?.map(moveNets),
  });
  return {
    ...spec,
    effects: spec.effects?.map((each) =>
      each.via === "module" ? { ...each, args: moveArg(each.args, "path") } : each,
    ),
    kinds: spec.kinds?.map((kind) => ({ ...kind, module: kind.module && move(kind.module) })),
    flows: spec.flows.map((flow) => ({ ...flow, agents: flow.agents.map(moveNets) })),
  };
}
