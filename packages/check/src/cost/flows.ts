import { type Meter, meterKey, metersOf } from "../checker/flows/spending.js";
import {
  type AgentNode,
  entryAgents,
  type FlowNode,
  type Port,
  readablePort,
  readablePorts,
  successorsOf,
} from "../checker/program.js";
import { components, isCycle } from "../graph/components.js";
import { never } from "../shapes/shape.js";
import { errorSize, estimateAgent, visitOf } from "./agents.js";
import { type Amount, atMost, larger, plus } from "./amount.js";
import { estimateChannel } from "./channels.js";
import { type Estimate, type Estimator, opening, outsideText } from "./estimate.js";
import { transcriptSize } from "./models.js";
import { type CostOf, costsOnward } from "./paths.js";
import { type SizeScope, sizeOfExpr, sizeOfShape, withSize } from "./sizes.js";
import { allOf, capped, limitOf, nothing, type Tally } from "./tally.js";

/** Turns round a cycle after which sizes that still grow are taken to grow for ever. */
const settlingTurns = 4;

/** What a port carries when it reports a failure, its own or one from inside. */
function failureSize({ name, owner, failure }: Port, message: Amount): Amount {
  if (!failure && owner.members.length === 0) return 0;
  if (failure && owner.resolved.optionalPorts.some((each) => each.name === name)) return outsideText(owner);
  if (name === "error") return errorSize(owner);
  return name === "timeout" || name === "exhausted" ? message : 0;
}

/** One call of a flow: first how large each port's messages can be, and then what the costliest path is. */
export class FlowEstimate {
  private readonly sizes = new Map<Port, Amount>();
  /** The largest value that each variable has had so far. */
  private readonly state = new Map<string, Amount>();
  private readonly costs = new Map<AgentNode, Tally>();
  private readonly starts: Set<AgentNode>;
  private readonly meters: Meter[];
  private readonly scope: SizeScope;

  constructor(
    private readonly flow: FlowNode,
    private readonly input: Amount,
    params: ReadonlyMap<string, Amount>,
    private readonly estimator: Estimator,
  ) {
    this.starts = new Set(entryAgents(flow));
    this.meters = metersOf(flow.spec.budget);
    const sizeOf = (name: string): Amount | undefined => {
      const [root = "", port] = name.split(".");
      if (port === undefined) return root === "input" ? input : (params.get(root) ?? this.state.get(root));
      const agent = params.has(root) || flow.state.has(root) ? undefined : flow.agents.get(root);
      const read = agent && readablePort(agent, port);
      return read && (this.sizes.get(read) ?? 0);
    };
    this.scope = { program: estimator.program, sizeOf };
    for (const { name, value } of flow.spec.state ?? []) this.enlarge(name, sizeOfExpr(value, this.scope));
  }

  /** Says whether the variable grew. */
  private enlarge(name: string, size: Amount): boolean {
    const before = this.state.get(name) ?? 0;
    const after = larger(before, atMost(size, sizeOfShape(this.flow.state.get(name) ?? never) || Infinity));
    this.state.set(name, after);
    return typeof before === "number" && after !== before;
  }

  /** Says whether a `set` on one of the agent's edges made a variable grow. */
  private assign({ ports }: AgentNode): boolean {
    const grown = [...ports.values()].flatMap((port) => {
      const scope = withSize(this.scope, "msg", this.sizes.get(port) ?? 0);
      const set = Object.entries(port.wire?.spec.set ?? {});
      return set.filter(([name, expr]) => this.enlarge(name, sizeOfExpr(expr, scope)));
    });
    return grown.length > 0;
  }

  estimate(outermost: boolean): Estimate {
    const groups = components(this.starts, successorsOf);
    for (const group of groups) this.measure(group);
    const answer = [...this.flow.exits.values()]
      .flat()
      .map((port) => this.sizes.get(port) ?? 0)
      .reduce(larger, 0);
    const total = (costOf: CostOf): Tally =>
      allOf(entryAgents(this.flow).map(costsOnward(groups, this.meters, this.estimator, costOf)));
    const cost = total((agent) => this.costs.get(agent) ?? nothing);
    const limits = this.meters.map((meter): [string, Amount] => [meterKey(meter), limitOf(meter, outermost)]);
    return {
      cost: capped(cost, [...this.agentLimits(total), ...limits], this.estimator),
      answer,
    };
  }

  /** An agent's budget holds over all its visits: count it once, and add what the other agents can use. */
  private agentLimits(total: (costOf: CostOf) => Tally): [string, Amount][] {
    const own = (agent: AgentNode): Meter[] =>
      agent.channel ? [] : metersOf(agent.spec.budget).filter(({ unit }) => unit !== "steps");
    const sums = new Map<string, number>();
    for (const meter of [...this.costs.keys()].flatMap(own))
      sums.set(meterKey(meter), (sums.get(meterKey(meter)) ?? 0) + limitOf(meter));
    if (sums.size === 0) return [];
    const others = total(
      (agent) =>
        new Map([
          ...(this.costs.get(agent) ?? []),
          ...own(agent).map((meter) => [meterKey(meter), 0] as const),
        ]),
    );
    return [...sums].map(([key, sum]) => [key, plus(sum, others.get(key) ?? 0)]);
  }

  private measure(group: readonly AgentNode[]): void {
    const grows = (agent: AgentNode): boolean =>
      [this.visit(agent).length > 0, this.assign(agent)].includes(true);
    const turn = (): boolean => group.filter(grows).length > 0;
    if (!turn() || !isCycle(group, successorsOf)) return;
    for (let count = 0; count < settlingTurns; count++) if (!turn()) return;
    const fix = "Cut the text on each turn, with `slice(text, 0, 4000)`, or set `budget { usd }`.";
    const growing = group
      .slice(0, 1)
      .flatMap((first) => opening("loop", first, "is on a cycle that can lengthen its message", fix, "name"));
    for (const port of group.flatMap(readablePorts)) {
      this.sizes.set(port, larger(this.sizes.get(port) ?? 0, growing));
      for (const name of Object.keys(port.wire?.spec.set ?? {})) this.enlarge(name, growing);
    }
    turn();
  }

  /** Gives the ports whose size grew. */
  private visit(agent: AgentNode): Port[] {
    const { channel } = agent;
    if (channel?.right === agent) return [];
    const arriving = agent.incoming.map(({ port }) => this.sizes.get(port) ?? 0);
    const message = arriving.reduce(larger, this.starts.has(agent) ? this.input : 0);
    const visit = visitOf(agent, message, { scope: this.scope, estimator: this.estimator });
    const { cost, answer } = channel ? estimateChannel(channel, visit, this.meters) : estimateAgent(visit);
    this.costs.set(agent, cost);
    const ends = channel ? [agent, channel.right] : [agent];
    return ends.flatMap(readablePorts).filter((port) => {
      const size =
        port === port.owner.transcript
          ? transcriptSize({ ...visit, agent: port.owner })
          : larger(answer, failureSize(port, message));
      const before = this.sizes.get(port) ?? 0;
      const after = larger(before, atMost(size, sizeOfShape(port.shape) || Infinity));
      this.sizes.set(port, after);
      return typeof before === "number" && after !== before;
    });
  }
}
