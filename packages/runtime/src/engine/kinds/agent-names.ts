import { type FlowSpec, fieldOf, type Lookup } from "@ain/spec/model";
import { type FlowNames, withConstants } from "../program/names.js";
import type { Activation } from "../state/activation.js";
import type { PreparedFlow } from "../state/node.js";

/** What an agent's arguments can read. */
export function agentNames(spec: FlowSpec, flow: PreparedFlow): FlowNames<Activation> {
  const local = (name: string): Lookup<Activation> | undefined => {
    if (name === "msg") return ({ msg }) => msg;
    if (name === "input") return ({ token }) => token.input;
    const isParameter = flow.spec.params?.some((parameter) => parameter.name === name);
    return isParameter ? ({ token }) => fieldOf(token.params, name) : undefined;
  };
  return {
    ...withConstants(spec, local),
    port(agent, port) {
      const node = local(agent) ? undefined : flow.agents.get(agent);
      if (!node) return undefined;
      node.carriedPorts ??= new Set();
      node.carriedPorts.add(port);
      const key = `${agent}.${port}`;
      return ({ token }) => token.carried?.get(key);
    },
  };
}

/** The arguments of a flow or kind that is a tool are written in its model's, so `msg` is that model's message. */
export function namesOfTool(names: FlowNames<Activation>): FlowNames<Activation> {
  const message: Lookup<Activation> = ({ parent: call }) => call?.parent?.msg;
  return { ...names, name: (name) => (name === "msg" ? message : names.name(name)) };
}
