/** `timeout` and `supervise`: scopes round one member, whose answers they pass on. */
import { fallbackPort } from "@ain/check/resolve";
import { asInteger, asList, asNumber, compileExpr, type Json, type Names } from "@ain/spec/model";
import { beginWork } from "../budget/time.js";
import { endAllIn, startMember } from "../lifecycle.js";
import { type Behaviour, leadsAnywhere } from "../program/node.js";
import { answer, fail } from "../routing.js";
import { type Activation, idOf } from "../state/activation.js";
import type { Failure } from "../state/failure.js";
import type { Run } from "../state/run.js";
import { arm } from "../state/timer.js";
import type { Blueprint } from "./blueprint.js";

function passingOn({ member }: Blueprint): Pick<Behaviour, "ports" | "transparent" | "onAnswer"> {
  return {
    ports: member.behaviour.ports,
    transparent: true,
    onAnswer: (run, self, _member, port, value) => answer(run, self, port, value),
  };
}

/** Its progress is how long it waits. */
export function timeout(blueprint: Blueprint): Behaviour<number> {
  const after = blueprint.argument("after");
  const fallback = blueprint.optional("fallback");
  return {
    ...passingOn(blueprint),
    start(run, self) {
      self.progress = Math.max(0, asNumber(after(self), "after"));
      arm(run, "timeout", idOf(self), self.progress, self);
      startMember(run, self, blueprint.member);
    },
    onTimer(run, self) {
      endAllIn(run, self);
      if (fallback) answer(run, self, fallbackPort(blueprint.member.resolved), fallback(self));
      else if (leadsAnywhere(self.node, "timeout")) answer(run, self, "timeout", self.msg);
      else fail(run, self, { code: "timeout", message: `no answer came within ${self.progress} ms` });
    },
  };
}

interface Supervision {
  starts: number;
  /** The last failure, as a fallback reads it. */
  error: Json;
}

/** `on` takes `LoopLimit` for `loop_limit`. */
function matches(listed: Json, { code, reason }: Failure): boolean {
  const snakeCase = String(listed)
    .replace(/\B[A-Z]/g, "_$&")
    .toLowerCase();
  return listed === reason || snakeCase === code;
}

export function supervise(blueprint: Blueprint): Behaviour<Supervision> {
  const retries = blueprint.optional("retries");
  const backoff = blueprint.argument("backoff", 0);
  const on = blueprint.optional("on");
  const names: Names<Activation<Supervision>> = {
    name: (name) => (name === "error" ? ({ progress }) => progress.error : blueprint.names.name(name)),
    port: (agent, port) => (agent === "error" ? undefined : blueprint.names.port?.(agent, port)),
  };
  const fallbackExpr = blueprint.expr("fallback");
  const fallback = fallbackExpr === undefined ? undefined : compileExpr(fallbackExpr, names);

  const restart = (run: Run, self: Activation<Supervision>): void =>
    startMember(run, self, blueprint.member, ++self.progress.starts);

  const giveUp = (run: Run, self: Activation<Supervision>, failure: Failure): void => {
    self.progress.error = { code: failure.reason ?? failure.code, message: failure.message };
    if (fallback) answer(run, self, fallbackPort(blueprint.member.resolved), fallback(self));
    else if (leadsAnywhere(self.node, "error")) answer(run, self, "error", self.progress.error);
    else fail(run, self, failure);
  };

  return {
    ...passingOn(blueprint),
    start(run, self) {
      self.progress = { starts: 0, error: null };
      restart(run, self);
    },
    onTimer: restart,
    onFailure(run, self, failure) {
      const { starts } = self.progress;
      if (on && !asList(on(self), "on").some((listed) => matches(listed, failure)))
        return fail(run, self, failure);
      // Starting again would send a finished write a second time.
      if (self.wrote || starts > asInteger(retries?.(self) ?? run.defaults.superviseRetries, "retries", 0))
        return giveUp(run, self, failure);
      const delay = asNumber(backoff(self), "backoff") * 2 ** Math.min(starts - 1, 20);
      if (delay <= 0) return restart(run, self);
      beginWork(run, self.account);
      arm(run, "backoff", idOf(self), delay, self);
    },
  };
}
