import type { ChannelSpec } from "@ain/spec/model";
import { reachable } from "../../graph/components.js";
import { showShape } from "../../shapes/convert.js";
import { fits } from "../../shapes/fits.js";
import type { Shape } from "../../shapes/shape.js";
import { union } from "../../shapes/union.js";
import { nextStates, sessionNamed } from "../declarations/sessions.js";
import {
  type AgentNode,
  builtinOf,
  type Channel,
  type FlowNode,
  ordinaryPorts,
  type SessionBranch,
  type SessionState,
  type TypedProgram,
} from "../program.js";
import type { Path } from "../report.js";
import { checkMax, findAgent } from "./edges.js";

type Part = "sends" | "receives";

function branchesOf(agent: AgentNode, { start, left }: Channel, part: Part): SessionBranch[] {
  const leftSends = (agent === left) === (part === "sends");
  const states = start ? [...reachable([start], nextStates)] : [];
  return states.flatMap(({ branches }) => branches.filter(({ sends }) => sends === leftSends));
}

/** All that one end of a channel can send, or all that it can receive. */
export function exchangedBy(agent: AgentNode, channel: Channel, part: Part): Shape {
  return union(branchesOf(agent, channel, part).map(({ shape }) => shape));
}

const showBranch = ({ sends, shape }: SessionBranch, flipped = false): string =>
  `${sends === flipped ? "?" : "!"}${showShape(shape)}`;

/** The first place where a kind's own protocol differs from the one that its end must follow. */
function firstDifference(
  start: SessionState,
  own: SessionState,
  flipped: boolean,
): { expected: string; found: string } | undefined {
  const met = new Map<SessionState, Set<SessionState>>();
  const pairs: [SessionState, SessionState][] = [[start, own]];
  for (const [wanted, given] of pairs) {
    const partners = met.get(wanted) ?? new Set();
    if (partners.has(given)) continue;
    met.set(wanted, partners.add(given));
    const matched = wanted.branches.flatMap((branch): [SessionState, SessionState][] => {
      const counterpart = given.branches.find(
        ({ sends, shape }) =>
          (sends !== branch.sends) === flipped && fits(shape, branch.shape) && fits(branch.shape, shape),
      );
      return counterpart ? [[branch.next, counterpart.next]] : [];
    });
    if (matched.length !== wanted.branches.length || matched.length !== given.branches.length) {
      const show = ({ branches }: SessionState, flip: boolean): string =>
        branches.map((each) => showBranch(each, flip)).join(" | ") || "end";
      return { expected: show(wanted, flipped), found: show(given, false) };
    }
    pairs.push(...matched);
  }
  return undefined;
}

function checkDuality(
  agent: AgentNode,
  channel: Channel,
  path: Path,
  { sessions, report }: TypedProgram,
): void {
  const name = agent.callee.is === "kind" ? agent.callee.kind.spec.session : undefined;
  const own = name === undefined ? undefined : sessions.get(name);
  const flipped = agent === channel.right;
  const difference = own && channel.start && firstDifference(channel.start, own, flipped);
  if (!difference) return;
  const wanted = `${flipped ? "the dual of " : ""}\`${channel.spec.session}\``;
  report.add("E-SESSION", path, `\`${agent.spec.name}\` follows \`${name}\`, which is not ${wanted}`, {
    ...difference,
    fix: flipped
      ? "The right end needs the channel's protocol with `!` and `?` swapped."
      : "The left end needs the channel's own protocol.",
  });
}

/** A side that never gets the last message has nothing to answer on its ordinary ports. */
function dropUnusedPorts(agent: AgentNode, channel: Channel, { report }: TypedProgram): void {
  agent.ports.delete("peer");
  if (!channel.start) {
    agent.open = true;
    agent.flow.miswired = true;
  } else if (!branchesOf(agent, channel, "receives").some(({ next }) => next.branches.length === 0)) {
    if (agent.spec.ports?.some(({ name }) => name !== "peer")) {
      report.add(
        "E-SESSION",
        [...agent.path, "ports", 0],
        `\`${agent.spec.name}\` never gets the last message, so it has no ports`,
        {
          fix: "Move the `out` clause to the other end, or let the protocol end with a message to this one.",
        },
      );
      agent.open = true;
    } else agent.open = agent.callee.is === "broken";
    for (const { name } of ordinaryPorts(agent)) agent.ports.delete(name);
  }
}

function whyNotAnEnd(agent: AgentNode): [message: string, fix: string] | undefined {
  const { callee, spec } = agent;
  if (agent.channel)
    return [`\`${spec.name}\` is on a channel already`, "Give each end of each channel an agent of its own."];
  if (callee.is === "kind" || callee.is === "broken" || builtinOf(agent)?.converses) return undefined;
  return [
    `an agent of kind \`${spec.kind}\` cannot be on a channel`,
    "Use an `llm`, a `human` or a kind of your own.",
  ];
}

function openingState({ session }: ChannelSpec, path: Path, program: TypedProgram): SessionState | undefined {
  const start = sessionNamed(session, path, program);
  if (!start || start.branches[0]?.sends) return start;
  program.report.add(
    "E-SESSION",
    path,
    `session \`${session}\` must start with a message from the left agent`,
    {
      fix: "Start it with `!`, and put the agent that speaks first on the left.",
    },
  );
  return undefined;
}

function connect(spec: ChannelSpec, path: Path, flow: FlowNode, program: TypedProgram): void {
  const left = findAgent(spec.left, [...path, "left"], flow, program, "E-EDGE-SOURCE", "channel end");
  const right = findAgent(spec.right, [...path, "right"], flow, program, "E-EDGE-TARGET", "channel end");
  const start = openingState(spec, [...path, "session"], program);
  checkMax(spec.max, path, program);
  if (!left || !right) return;
  const channel: Channel = { spec, path, left, right, start };
  flow.channels.push(channel);
  for (const [side, agent] of [
    ["left", left],
    ["right", right],
  ] as const) {
    const refusal = whyNotAnEnd(agent);
    if (refusal) {
      program.report.add("E-SESSION", [...path, side], refusal[0], { fix: refusal[1] });
      flow.miswired = true;
      continue;
    }
    agent.channel = channel;
    checkDuality(agent, channel, [...path, side], program);
    dropUnusedPorts(agent, channel, program);
  }
}

export function connectChannels(flow: FlowNode, program: TypedProgram): void {
  for (const [index, spec] of flow.spec.channels?.entries() ?? [])
    connect(spec, [...flow.path, "channels", index], flow, program);
}
