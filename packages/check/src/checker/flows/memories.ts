import type { AgentNode, TypedProgram } from "../program.js";

function concurrentScope({ parent }: AgentNode): AgentNode | undefined {
  if (parent?.callee.is !== "builtin") return undefined;
  return parent.callee.kind.rescue ? concurrentScope(parent) : parent;
}

/** A conversation has one speaker at a time. */
export function checkMemory(agent: AgentNode, { report }: TypedProgram): void {
  const { memory } = agent.resolved;
  if (memory === undefined) return;
  const path = [...agent.path, "args", "memory"];
  const scope = concurrentScope(agent)?.spec.kind;
  if (scope) {
    report.add(
      "E-ARG",
      path,
      `a shared memory cannot be used inside \`${scope}\`, whose members run at once`,
      {
        fix: "Remove `memory`. To let the member read a conversation, give it an earlier agent's `transcript` as `history`.",
      },
    );
  } else if (memory.trim() === "") {
    report.add("E-ARG", path, "a shared memory needs a name", {
      fix: 'Write `memory: "chat"`, or `memory: true` for a memory of this agent alone.',
    });
  }
}
