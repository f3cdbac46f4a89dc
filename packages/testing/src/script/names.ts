import { splitToolName, takesScript } from "@ain/check/resolve";
import { oneOf } from "../virtual/outcome.js";
import type { Subject } from "../virtual/subject.js";

export const sections = ["agents", "effects", "approvals"] as const;

export type Section = (typeof sections)[number];

function namesIn(subject: Subject, section: Section): string[] {
  const { nodes, resolved } = subject.program;
  if (section === "agents")
    return [...nodes.values()]
      .filter((node) => takesScript(node.resolved))
      .map((node) => subject.nameOf(node));
  const effects = [...resolved.effects.values()].flatMap(({ name, via }) => (via === "timer" ? [] : name));
  const tools = [...nodes.values()].flatMap(({ tool }) => (tool?.agent ? tool.name : []));
  return section === "effects" ? effects : [...effects, ...tools];
}

/** What is wrong with a name that a script has, if anything. */
export function nameProblem(subject: Subject, section: Section, name: string): string | undefined {
  const known = namesIn(subject, section);
  const server = section !== "agents" && subject.program.resolved.effects.get(splitToolName(name).effect);
  if (known.includes(name) || (server && server.via === "mcp")) return undefined;
  const what = { agents: "agent", effects: "effect", approvals: "effect or tool" }[section];
  return `The flow has no ${what} \`${name}\` that takes a script. ${oneOf(name, [...new Set(known)])}`;
}
