/** `par`, `race` and `map`: the only kinds that copy a token. Each joins what it copied. */
import { asInteger, asList, type Json, limits, seal, sizeOf } from "@ain/spec/model";
import { fail } from "../failing.js";
import { agentError } from "../failure.js";
import { endAllIn, startCopy } from "../lifecycle.js";
import { answer } from "../routing.js";
import type { Activation } from "../state/activation.js";
import type { Behaviour } from "../state/node.js";
import type { Run } from "../state/run.js";
import { type Blueprint, MESSAGE } from "./blueprint.js";

function startAll(run: Run, self: Activation): void {
  for (const member of self.node.members) startCopy(run, self, member, self.msg);
}

export function par({ node, port }: Blueprint): Behaviour<Json[]> {
  const join = (run: Run, self: Activation<Json[]>): void => {
    if (self.first) return;
    const answers = node.members.map(({ name, index }) => [name, self.progress[index] ?? null]);
    answer(run, self, port, Object.fromEntries(answers));
  };
  return {
    start(run, self) {
      self.progress = node.members.map(() => null);
      startAll(run, self);
      join(run, self);
    },
    onAnswer(run, self, member, _port, value) {
      self.progress[member.node.index] = value;
      join(run, self);
    },
  };
}

interface Race {
  readonly need: number;
  readonly answers: Json[];
  failures: number;
}

export function race(blueprint: Blueprint): Behaviour<Race> {
  const { node, port } = blueprint;
  const need = blueprint.optional("need");
  return {
    start(run, self) {
      const count = need ? asInteger(need(self), "need", 1) : 1;
      if (count > node.members.length)
        throw agentError("agent_failed", `a race of ${node.members.length} cannot give ${count} answers`);
      self.progress = { need: count, answers: [], failures: 0 };
      startAll(run, self);
    },
    onAnswer(run, self, _member, _port, value) {
      const { answers } = self.progress;
      if (answers.push(value) === self.progress.need) answer(run, self, port, need ? answers : value);
    },
    catches: (_, { progress }) => node.members.length - progress.failures > progress.need,
    onFailure(run, self, failure) {
      if (node.members.length - ++self.progress.failures < self.progress.need) fail(run, self, failure);
    },
  };
}

interface Mapping {
  readonly items: readonly Json[];
  readonly answers: Json[];
  /** Of the answers so far. */
  size: number;
  /** For an outermost map, the items of the maps that have started inside it. */
  nestedItems: number;
}

/** Counts a map's items against the outermost map round it. That one fails if they are too many. */
function fitsInside(run: Run, self: Activation, items: number): boolean {
  let outermost: Activation<Mapping> | undefined;
  for (let scope = self.parent; scope; scope = scope.parent) {
    if (scope.node.resolved.builtin === "map") outermost = scope as Activation<Mapping>;
  }
  if (!outermost) return true;
  outermost.progress.nestedItems += items;
  if (outermost.progress.nestedItems <= limits.nestedFanOut) return true;
  endAllIn(run, outermost);
  fail(run, outermost, {
    code: "agent_failed",
    message: `the maps inside this \`map\` have more than ${limits.nestedFanOut} items in all`,
    fix: "Split the work into several runs, as a batch does.",
  });
  return false;
}

export function map(blueprint: Blueprint): Behaviour<Mapping> {
  const { member, port } = blueprint;
  const over = blueprint.argument("over", MESSAGE);
  const concurrency = blueprint.optional("concurrency");
  const limit = blueprint.argument("limit", limits.fanOut);

  /** Starts up to `count` more items, and answers once none is left or running. */
  const goOn = (run: Run, self: Activation<Mapping>, count: number): void => {
    const { items, answers } = self.progress;
    for (let started = 0; started < count && answers.length < items.length; started++) {
      const item = answers.push(null) - 1;
      startCopy(run, self, member, items[item] as Json, item);
    }
    if (!self.first) answer(run, self, port, answers);
  };
  return {
    start(run, self) {
      const list = over(self);
      const items = asList(list === self.msg ? list : seal(list, "over"), "over");
      const most = Math.min(asInteger(limit(self), "limit", 0), limits.fanOut);
      if (items.length > most) {
        throw agentError(
          "agent_failed",
          `\`map\` got ${items.length} items, and its limit is ${most}`,
          "Raise `limit`, or pass fewer items with `slice`.",
        );
      }
      if (!fitsInside(run, self, items.length)) return;
      self.progress = { items, answers: [], size: 0, nestedItems: 0 };
      goOn(run, self, asInteger(concurrency?.(self) ?? run.defaults.mapConcurrency, "concurrency", 1));
    },
    onAnswer(run, self, { item }, _port, value) {
      self.progress.answers[item] = value;
      // The whole answer would be refused, so the items that are left need not be paid for.
      self.progress.size += sizeOf(value);
      if (self.progress.size > limits.messageSize) {
        endAllIn(run, self);
        throw agentError(
          "invalid_message",
          `the answer passes the size limit of ${limits.messageSize} characters`,
        );
      }
      goOn(run, self, 1);
    },
  };
}
