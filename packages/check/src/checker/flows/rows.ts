import { checkRowNames, isEffect } from "../declarations/effects.js";
import type { AgentNode, FlowNode, Program } from "../program.js";
import { listNames } from "../report.js";
import { toolsOf } from "./tools.js";

const needsByFlow = new WeakMap<FlowNode, readonly string[]>();

const needsOfAll = (agents: readonly AgentNode[]): string[] => [
  ...new Set(agents.flatMap(({ needs }) => needs)),
];

function needsOf({ callee, spec, members }: AgentNode, program: Program): readonly string[] {
  switch (callee.is) {
    case "builtin": {
      if (members.length > 0) return needsOfAll(members);
      const tools = toolsOf(spec, program).map(({ effect }) => effect);
      return tools.length > 0 ? [...new Set([...callee.kind.effects, ...tools])] : callee.kind.effects;
    }
    case "kind":
      return callee.kind.spec.effects?.filter((name) => isEffect(name, program)) ?? [];
    case "effect":
      return [callee.effect.spec.name];
    case "flow":
      return needsByFlow.get(callee.flow) ?? [];
    default:
      return [];
  }
}

function checkRow(agent: AgentNode, program: Program): void {
  for (const member of agent.members) checkRow(member, program);
  agent.needs = needsOf(agent, program);
  const { effects: row, name } = agent.spec;
  if (!row || !checkRowNames(row, agent.path, program)) return;
  const lacking = agent.needs.filter((effect) => !row.includes(effect));
  if (lacking.length === 0) return;
  const mended = `effects { ${[...row, ...lacking].join(", ")} }`;
  program.report.add(
    "E-EFFECT",
    [...agent.path, "effects"],
    `\`${name}\` performs ${listNames(lacking)}, which its row does not allow`,
    {
      expected: mended,
      found: `effects { ${row.join(", ")} }`.replace("{  }", "{ }"),
      fix: `Write \`${mended}\`.`,
    },
  );
}

export function checkRows(flow: FlowNode, program: Program): void {
  for (const agent of flow.declared) checkRow(agent, program);
  needsByFlow.set(flow, needsOfAll(flow.declared));
}
