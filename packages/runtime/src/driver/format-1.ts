/** All that is known of format 1: what its engine did without recording it, and how it stored a run's state. */
import { resolve } from "@ain/check/resolve";
import {
  type AgentSpec,
  ainError,
  asText,
  type Budget,
  type Defaults,
  type FlowSpec,
  isList,
  type Json,
  type Outcome,
  type RunEvent,
  type StartEvent,
  thaw,
  toUsd,
} from "@ain/spec/model";
import type { ToolResult } from "../engine/kinds/llm/tool-turn.js";
import {
  type Counts,
  countNames,
  type Snapshot,
  type Spent,
  type StoredActivation,
  type StoredEffect,
  type StoredTask,
  type StoredTimer,
  type StoredToken,
} from "../engine/snapshot/schema.js";
import type { Limits } from "../engine/state/limits.js";

const defaults: Defaults = {
  maxTokens: 4096,
  leastSharedTokens: 4096,
  maxTurns: 10,
  toolCallsPerTurn: 16,
  repairs: 2,
  lenient: false,
  handlerSchemas: false,
  remembersTools: false,
  trims: false,
  retries: 3,
  outageMs: 0,
  mapConcurrency: 16,
  superviseRetries: 2,
  slice: 4096,
};

/** With any other code, an error that was neither retried nor in doubt failed its effect, even in an outage. */
const haltingCodes = [
  "budget_exceeded",
  "provider_unavailable",
  "missing_api_key",
  "quota_exhausted",
  "unpriced_model",
  "real_effects_disabled",
  "not_allowed",
  "missing_handler",
];

export function upgradedStart(start: StartEvent): StartEvent {
  if (start.defaults && !isList(start.snapshot)) return start;
  const snapshot = isList(start.snapshot)
    ? (new StateTable(start.snapshot, start.spec).snapshot() as unknown as Json)
    : start.snapshot;
  return { ...start, defaults, ...(snapshot !== undefined && { snapshot }) };
}

export function upgradedEvent(event: RunEvent): RunEvent {
  if (event.type !== "error") return event;
  if (event.retry_at !== undefined) return { ...event, next: "retry" };
  if (event.in_doubt) return { ...event, next: "doubt" };
  if (event.error.needs_input_tokens) return { ...event, next: "reserve" };
  return haltingCodes.includes(event.error.code) ? event : { ...event, next: "fail" };
}

// biome-ignore lint/suspicious/noExplicitAny: format 1 stored the engine's objects as they were, with no schema
type Row = Record<string, any>;

/** The state was a table of records, which named each other by their place in it. */
class StateTable {
  private readonly rows: Row[];
  private readonly run: Row;

  constructor(
    table: readonly Json[],
    private readonly spec: FlowSpec,
  ) {
    this.rows = thaw(table) as Row[];
    this.run = this.at(0);
    if (this.run?.is !== "run") throw ainError("journal_corrupt", "the checkpoint holds no run");
  }

  snapshot(): Snapshot {
    const { run } = this;
    const { now, stopAfter, models, facts, outputs, failure, halt, stopped, resuming } = run;
    const orphans = this.all(run.effects).filter(({ owner }) => this.at(owner).phase === "ended");
    return {
      ...{ version: 2, defaults, now, stopAfter, models, facts, outputs, failure, halt, stopped, resuming },
      budget: budgetOf(this.at(run.account).limits),
      counts: Object.fromEntries(countNames.map((name) => [name, run[name]])) as Counts,
      spent: this.spent(run.account),
      instances: this.instances(run.site),
      activations: this.members(run),
      orphans: orphans.map((effect) => this.effect(effect)),
      ready: this.queue(run.ready).map((task) => this.task(task)),
      awaitingFacts: this.liveIds(this.all(run.awaitingFacts)),
    };
  }

  private at(place: number): Row {
    return this.rows[place] as Row;
  }

  private all(places: (number | null)[] = []): Row[] {
    return places.flatMap((place) => (place === null ? [] : this.at(place)));
  }

  private queue(place: number | undefined): Row[] {
    return place === undefined ? [] : this.all(this.at(place).items);
  }

  private idOf({ id, parent, token, item, node, visit }: Row): string {
    const scope = (): string => (parent === undefined ? this.at(token).index : this.idOf(this.at(parent)));
    return (
      id ?? `${scope()}/${item < 0 ? "" : `${item}/`}${node.split("/").at(-1)}${visit > 1 ? `.${visit}` : ""}`
    );
  }

  private liveIds(rows: Row[]): string[] {
    return rows
      .filter(({ is, phase }) => is === "activation" && phase !== "ended")
      .map((row) => this.idOf(row));
  }

  private task(task: Row): StoredTask | null {
    if ((task.is === "activation" ? task : this.at(task.owner)).phase === "ended") return null;
    return { is: task.purpose ?? task.is, id: this.idOf(task) };
  }

  private timer(place: number | undefined): StoredTimer | undefined {
    return place === undefined ? undefined : { purpose: this.at(place).purpose, due: this.at(place).due };
  }

  private spent(place: number): Spent {
    const { id, steps, tokens, nanos, elapsedMs, work, workingSince, byEffect, timer } = this.at(place);
    return {
      ...{ id, steps, tokens, nanos },
      elapsedMs: elapsedMs + (work > 0 ? this.run.clock - workingSince : 0),
      byEffect: byEffect?.map(([name, tally]: [string, Row]) => [
        name,
        { calls: tally.calls, nanos: tally.nanos },
      ]),
      timer: this.timer(timer),
    };
  }

  private instances(site: number): Snapshot["instances"] {
    return this.all(this.at(site).instances).map(({ node, state, account, holder, inbox }) => [
      node,
      {
        state,
        spent: this.spent(account),
        holder: holder === undefined ? undefined : this.idOf(this.at(holder)),
        inbox: this.liveIds(this.queue(inbox)),
      },
    ]);
  }

  private token({ token, node }: Row): StoredToken {
    const { index, input, params, visits, carried, crossings, conversation, account } = this.at(token);
    const agents = this.spec.flows.find(({ name }) => node.startsWith(`${name}/`))?.agents ?? [];
    return {
      ...{ index, input, params, carried, crossings, conversation },
      visits: agents.flatMap(({ name }, place) => (visits[place] ? [[name, visits[place]]] : [])),
      spent: this.spent(account),
    };
  }

  private members(scope: Row): StoredActivation[] {
    const members: StoredActivation[] = [];
    for (let place = scope.first; place !== undefined; place = this.at(place).next) {
      const member = this.at(place);
      const { node, visit, item, msg, hosted, wrote, progress } = member;
      const stored: StoredActivation = {
        ...{ agent: node, visit, item, msg, hosted, wrote, progress },
        token: member.token === scope.token ? undefined : this.token(member),
        instances: member.site === scope.site ? undefined : this.instances(member.site),
        started: member.phase === "started",
        effects: member.effects && this.all(member.effects).map((effect) => this.effect(effect)),
        timer: this.timer(member.timer),
        members: this.members(member),
      };
      members.push(progress?.toolTurn ? this.withToolCalls(stored, progress) : stored);
    }
    return members;
  }

  /** A tool call was an effect of the model's own activation. It keeps its id, in an activation of its own. */
  private withToolCalls(model: StoredActivation, chat: Row): StoredActivation {
    const { agent, effects = [] } = model;
    const own = effects.slice(0, effects.findLastIndex(({ via }) => via === "llm") + 1);
    const members: StoredActivation[] = [];
    const toolTurn = chat.toolTurn.map(({ call, effect: number, refusal }: Row) => {
      const effect = effects[number];
      if (!effect) return { call, result: { content: refusal, is_error: true } };
      if (effect.phase === "delivered")
        return { call, number, result: toolResultOf(effect.outcome as Outcome) };
      const listed = this.listsTool(agent, call.name) ? call.name : effect.name;
      const place = { agent: `${agent}:${listed}`, visit: 1, item: number };
      members.push({ ...place, msg: call.input, started: true, progress: call.name, effects: [effect] });
      return { call, number };
    });
    const calls = effects.length - own.length;
    return { ...model, progress: { ...chat, toolTurn }, effects: own, calls, members };
  }

  private listsTool(agent: string, tool: string): boolean {
    const [flow, ...path] = agent.split("/");
    let found: AgentSpec | undefined;
    for (const step of path) {
      const among = found ? found.members : this.spec.flows.find(({ name }) => name === flow)?.agents;
      found = among?.find(({ name }) => name === step);
    }
    return (
      !!found &&
      resolve(this.spec)
        .agent(found)
        .tools.some(({ name }) => name === tool)
    );
  }

  private effect({ is, index, owner, timer, ...fields }: Row): StoredEffect {
    return { ...(fields as StoredEffect), askedAfter: 0, timer: this.timer(timer) };
  }
}

function toolResultOf(outcome: Outcome): ToolResult {
  return "error" in outcome
    ? { content: outcome.error.message, is_error: true }
    : { content: asText(outcome.value) };
}

/** It did not say which limits were the operator's, so all count as such. */
function budgetOf({ nanos, tokens, steps, timeMs, effects }: Limits): Budget {
  const usd = (amount: number | undefined): number | undefined => amount && toUsd(amount);
  const perEffect = effects.map(({ name, calls, nanos }) => [name, { calls, usd: usd(nanos) }]);
  return JSON.parse(
    JSON.stringify({ usd: usd(nanos), tokens, steps, time: timeMs, ...Object.fromEntries(perEffect) }),
  );
}
