/** `timeout` and `supervise`: scopes round one member, whose answers they pass on. */

import { fallbackPort } from "@ain/check/resolve";
import { asInteger, asList, asNumber, compileExpr, type Json, type Names } from "@ain/spec/model";
import { beginWork } from "../budget/time.js";
import { spareApprovals } from "../effects/approval.js";
import { freeKeys } from "../effects/key.js";
import { fail } from "../failing.js";
import type { Failure } from "../failure.js";
import { startMember } from "../lifecycle.js";
import { answer, sendAnswer } from "../routing.js";
import { type Activation, idOf, within } from "../state/activation.js";
import type { Effect } from "../state/effect.js";
import { type Behaviour, leadsAnywhere } from "../state/node.js";
import type { Run } from "../state/run.js";
import { arm } from "../state/timer.js";
import type { Blueprint } from "./blueprint.js";

const passingOn: Pick<Behaviour, "transparent" | "onAnswer"> = {
  transparent: true,
  onAnswer: (run, self, _member, port, value) => answer(run, self, port, value),
};

/** Its progress is how long it waits. */
export function timeout(blueprint: Blueprint): Behaviour<number> {
  const after = blueprint.argument("after");
  const fallback = blueprint.optional("fallback");
  return {
    ...passingOn,
    start(run, self) {
      self.progress = Math.max(0, asNumber(after(self), "after"));
      arm(run, "timeout", idOf(self), self.progress, self);
      startMember(run, self, blueprint.member);
    },
    onTimer(run, self) {
      if (!fallback && !leadsAnywhere(self.node, "timeout"))
        return fail(run, self, { code: "timeout", message: `no answer came within ${self.progress} ms` });
      const [port, value] = fallback
        ? [fallbackPort(blueprint.member.resolved), fallback(self)]
        : ["timeout", self.msg];
      answer(run, self, port, value);
    },
    // The member is still there, with all that it has done, and gets its time afresh.
    retry(run, self, uncaught) {
      if (!self.first && uncaught.answer) return sendAnswer(run, self, uncaught.answer);
      if (!self.first) return fail(run, self, uncaught.failure);
      self.progress = Math.max(0, asNumber(after(self), "after"));
      arm(run, "timeout", idOf(self), self.progress, self);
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

  const restart = (run: Run, self: Activation<Supervision>): void => {
    freeKeys(self);
    spareApprovals(self);
    startMember(run, self, blueprint.member, ++self.progress.starts);
  };
  const takes = (self: Activation, failure: Failure): boolean =>
    !on || asList(on(self), "on").some((listed) => matches(listed, failure));
  // Starting again would send a write a second time, or ask a person what they have just refused.
  const mayRestart = (run: Run, self: Activation<Supervision>, { code }: Failure): boolean =>
    code !== "denied" &&
    !hasWritten(self) &&
    self.progress.starts <= asInteger(retries?.(self) ?? run.defaults.superviseRetries, "retries", 0);
  const hasWayOut = ({ node }: Activation): boolean => fallback !== undefined || leadsAnywhere(node, "error");
  const giveUp = (run: Run, self: Activation<Supervision>): void => {
    if (fallback) answer(run, self, fallbackPort(blueprint.member.resolved), fallback(self));
    else answer(run, self, "error", self.progress.error);
  };
  return {
    ...passingOn,
    restarts: true,
    start(run, self) {
      self.progress = { starts: 0, error: null };
      restart(run, self);
    },
    onTimer: restart,
    catches: (run, self, failure) =>
      takes(self, failure) && (hasWayOut(self) || mayRestart(run, self, failure)),
    onFailure(run, self, failure) {
      self.progress.error = { code: failure.reason ?? failure.code, message: failure.message };
      if (!takes(self, failure)) return fail(run, self, failure);
      if (!mayRestart(run, self, failure))
        return hasWayOut(self) ? giveUp(run, self) : fail(run, self, failure);
      const delay = asNumber(backoff(self), "backoff") * 2 ** Math.min(self.progress.starts - 1, 20);
      if (delay <= 0) return restart(run, self);
      beginWork(run, self.account);
      arm(run, "backoff", idOf(self), delay, self);
    },
    // One of its own arguments failed, or its answer could not be sent on.
    retry(run, self, uncaught) {
      if (uncaught.answer) sendAnswer(run, self, uncaught.answer);
      else if (mayRestart(run, self, uncaught.failure)) restart(run, self);
      else if (hasWayOut(self)) giveUp(run, self);
      else fail(run, self, uncaught.failure);
    },
  };
}

/** A write that is in flight or in doubt counts, since a restart would cancel it without knowing its end. */
function hasWritten(scope: Activation): boolean {
  const isOpenWrite = ({ write, phase }: Effect): boolean =>
    write && (phase === "running" || phase === "doubt");
  return scope.wrote || [...within(scope)].some(({ effects }) => effects?.some(isOpenWrite));
}
