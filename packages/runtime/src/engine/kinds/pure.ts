/** The kinds that answer at once, from the message alone. */
import { asBool, asText, compileExpr } from "@ain/spec/model";
import { fail } from "../failing.js";
import { answer } from "../routing.js";
import type { Activation } from "../state/activation.js";
import type { Behaviour } from "../state/node.js";
import { type Blueprint, MESSAGE } from "./blueprint.js";

export function emit(blueprint: Blueprint): Behaviour {
  const value = blueprint.argument("value", MESSAGE);
  const { port } = blueprint;
  return {
    start: (run, self) => answer(run, self, port, value(self)),
    answerAtOnce: (self) => ({ port, value: value(self) }),
  };
}

export function failing(blueprint: Blueprint): Behaviour {
  const [code, message] = [blueprint.optional("code"), blueprint.optional("message")];
  return {
    failsOnPurpose: true,
    start(run, self) {
      const reason = code && asText(code(self));
      fail(run, self, {
        code: "agent_failed",
        message: message ? asText(message(self)) : (reason ?? "the flow reached `fail`"),
        ...(reason !== undefined && { reason }),
      });
    },
  };
}

export function route({ node, names }: Blueprint): Behaviour {
  const choices = Object.entries(node.spec.args ?? {}).map(([port, test]) => ({
    port,
    holds: compileExpr(test, names),
  }));
  const portFor = (self: Activation): string =>
    choices.find(({ port, holds }) => asBool(holds(self), port))?.port ?? "else";
  return {
    start: (run, self) => answer(run, self, portFor(self), self.msg),
    answerAtOnce: (self) => ({ port: portFor(self), value: self.msg }),
  };
}
