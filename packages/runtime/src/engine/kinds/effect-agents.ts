/** The kinds that are one effect: the agent performs it, and answers with its result. */
import type { Callee } from "@ain/check/resolve";
import { descriptors } from "@ain/effects/descriptors";
import { type Evaluate, type Json, seal } from "@ain/spec/model";
import { hasFailed } from "../effects/again.js";
import { isDurableWait, perform, valueOfEffect } from "../effects/effect.js";
import type { Operation } from "../program/operations.js";
import { compileOutsideRequest } from "../program/outside-request.js";
import { answer } from "../routing.js";
import type { Activation } from "../state/activation.js";
import type { Effect } from "../state/effect.js";
import type { Behaviour } from "../state/node.js";
import { type Blueprint, MESSAGE } from "./blueprint.js";

function performing(
  { port, declaredPorts, program, node }: Blueprint,
  operation: Operation,
  request: Evaluate<Activation>,
  answerWith: (effect: Effect) => Json = valueOfEffect,
): Behaviour {
  return {
    resultSchema: declaredPorts[0] && program.types.schema(declaredPorts[0].type),
    checkResult: (_, value) => node.portTypes?.get(port)?.(value, "the result"),
    start: (run, self) => perform(run, self, operation, request(self)),
    // A write keeps its id and key, whatever it now asks for.
    migrate(_, self) {
      const effect = self.effects?.at(-1);
      if (!effect || isDurableWait(effect) || (effect.outcome && !hasFailed(effect))) return;
      effect.request = request(self);
    },
    onOutcome: (run, self, effect) => answer(run, self, port, answerWith(effect)),
  };
}

export function declaredEffect(blueprint: Blueprint): Behaviour {
  const { effect, tool } = blueprint.node.resolved.callee as Callee & { is: "effect" };
  const operation = blueprint.operation(effect.name);
  const input = blueprint.record() ?? (({ msg }: Activation): Json => msg);
  return performing(blueprint, operation, (self) => operation.request(input(self), tool));
}

export function search(blueprint: Blueprint): Behaviour {
  const operation = blueprint.operation("search");
  const query = blueprint.argument("query", MESSAGE);
  return performing(blueprint, operation, (self) => operation.request(query(self)));
}

export function sleep(blueprint: Blueprint): Behaviour {
  const operation = blueprint.operation("timer");
  const duration = blueprint.argument("for");
  return performing(
    blueprint,
    operation,
    (self) => operation.request(duration(self)),
    ({ owner }) => owner.msg,
  );
}

/** A kind whose arguments are the request of the effect of its name. */
export function builtinEffect(blueprint: Blueprint): Behaviour {
  const { node, names, program, declaredPorts } = blueprint;
  const { kind, args = {} } = node.spec;
  const operation = blueprint.operation(kind);
  const expect = program.types.bodyFormat(declaredPorts[0]?.type);
  const request = compileOutsideRequest(descriptors[operation.via], args, names, expect);
  return performing(blueprint, operation, (self) => seal(request(self), "the request"));
}
