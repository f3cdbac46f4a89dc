import { fieldOf } from "@ain/spec/model";
import type { Behaviour } from "../program/node.js";
import { toolNamed } from "../program/operations.js";
import type { Blueprint } from "./blueprint.js";
import { declaredEffect, outsideCall, search, sleep } from "./effect-agents.js";
import { hosted } from "./hosted.js";
import { human } from "./human.js";
import { map, par, race } from "./joins.js";
import { llm } from "./llm/llm.js";
import { critic, researcher, writer } from "./llm/roles.js";
import { emit, failing, route } from "./pure.js";
import { subflow } from "./subflow.js";
import { supervise, timeout } from "./supervision.js";

const behaviours: Readonly<Record<string, (blueprint: Blueprint) => Behaviour>> = {
  researcher,
  critic,
  writer,
  llm,
  emit,
  fail: failing,
  route,
  human,
  sleep,
  search,
  http: outsideCall,
  shell: outsideCall,
  par,
  race,
  map,
  timeout,
  supervise,
  net: hosted,
};

export function behaviourOf(blueprint: Blueprint): Behaviour {
  const { program, node } = blueprint;
  const { kind } = node.spec;
  if (program.spec.kinds?.some(({ name }) => name === kind)) return hosted(blueprint);
  const builtin = fieldOf(behaviours, kind);
  if (builtin) return builtin(blueprint);
  return program.hasOperation(toolNamed(kind).effect) ? declaredEffect(blueprint) : subflow(blueprint);
}
