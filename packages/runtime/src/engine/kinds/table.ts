import type { KindName } from "@ain/check/resolve";
import { ainError } from "@ain/spec/model";
import type { Behaviour } from "../state/node.js";
import type { Blueprint } from "./blueprint.js";
import { declaredEffect, embed, http, search, shell, sleep } from "./effect-agents.js";
import { hosted } from "./hosted.js";
import { human } from "./human.js";
import { map, par, race } from "./joins.js";
import { llm } from "./llm/llm.js";
import { critic, researcher, writer } from "./llm/roles.js";
import { toolCall } from "./llm/tool-call.js";
import { emit, failing, route } from "./pure.js";
import { subflow } from "./subflow.js";
import { supervise, timeout } from "./supervision.js";

const behaviours: Readonly<Record<KindName, (blueprint: Blueprint) => Behaviour>> = {
  researcher,
  critic,
  writer,
  llm,
  embed,
  emit,
  fail: failing,
  route,
  human,
  sleep,
  search,
  http,
  shell,
  par,
  race,
  map,
  timeout,
  supervise,
  net: hosted,
};

const declared = { kind: hosted, effect: declaredEffect, flow: subflow } as const;

export function behaviourOf(blueprint: Blueprint): Behaviour {
  if (blueprint.node.tool) return toolCall(blueprint);
  const { callee, spec } = blueprint.node.resolved;
  if (callee.is === "unknown")
    throw ainError("journal_corrupt", `the flow does not declare \`${spec.kind}\``);
  return (callee.is === "builtin" ? behaviours[callee.name] : declared[callee.is])(blueprint);
}
