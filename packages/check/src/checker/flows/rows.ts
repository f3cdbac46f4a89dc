import { checkRowNames } from "../declarations/effects.js";
import type { AgentNode, FlowNode, TypedProgram } from "../program.js";
import { listNames } from "../report.js";

const needsByFlow = new WeakMap<FlowNode, readonly string[]>();

const needsOfAll = (agents: readonly AgentNode[]): string[] => [
  ...new Set(agents.flatMap(({ needs }) => needs)),
];

function needsOf({ callee, resolved, members, tools }: AgentNode): readonly string[] {
  if (callee.is === "broken") return [];
  if (callee.is === "flow") return needsByFlow.get(callee.flow) ?? [];
  return [...new Set([...resolved.effects.map(({ name }) => name), ...needsOfAll([...members, ...tools])])];
}

function checkRow(agent: AgentNode, program: TypedProgram): void {
  for (const member of [...agent.members, ...agent.tools]) checkRow(member, program);
  agent.needs = needsOf(agent);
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

export function checkRows(flow: FlowNode, program: TypedProgram): void {
  for (const agent of flow.declared) checkRow(agent, program);
  needsByFlow.set(flow, needsOfAll(flow.declared));
}
