import { type EdgeSpec, type FlowSpec, fieldOf, type Lookup } from "@ain/spec/model";
import { type FlowNames, withConstants } from "../program/names.js";
import type { Activation, Reader } from "../state/activation.js";
import type { PreparedFlow } from "../state/node.js";
import { valueIn } from "../variables.js";

/** What an agent's arguments can read. */
export function agentNames(spec: FlowSpec, flow: PreparedFlow): FlowNames<Reader> {
  const local = (name: string): Lookup<Reader> | undefined => {
    if (name === "msg") return ({ msg }) => msg;
    if (name === "input") return ({ token }) => token.input;
    if (flow.spec.state?.some((variable) => variable.name === name))
      return ({ token }) => {
        const cell = token.state?.get(name);
        return cell && valueIn(cell);
      };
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

/** On an edge, the port that the message is leaving holds that message. */
export function namesOnEdge(names: FlowNames<Reader>, { from, port }: EdgeSpec): FlowNames<Reader> {
  return {
    ...names,
    port(agent, name) {
      const carried = names.port?.(agent, name);
      return carried && agent === from && name === port ? ({ msg }) => msg : carried;
    },
  };
}

/** The arguments of a flow or kind that is a tool are written in its model's, so `msg` is that model's message. */
export function namesOfTool(names: FlowNames<Activation>): FlowNames<Activation> {
  const message: Lookup<Activation> = ({ parent: call }) => call?.parent?.msg;
  return { ...names, name: (name) => (name === "msg" ? message : names.name(name)) };
}
