/** One spec in one thread: prepared once, then run for each of its rows. */

import { setTimeout as delay } from "node:timers/promises";
import { createOutside, createRetryGate, reachOf } from "@ain/effects";
import { descriptors } from "@ain/effects/descriptors";
import {
  ainError,
  CodedError,
  type FlowSpec,
  hasCode,
  type Json,
  jsonEqual,
  type RunResult,
  type Via,
} from "@ain/spec/model";
import { NodeWorld } from "../node/node-world.js";
import { type Plan, planOf } from "../node/plan.js";
import { settingsOf } from "../node/settings.js";
import type { EffectHandler, HostOptions, Kind } from "../options.js";
import { contained } from "../pool/containment.js";
import { crashError } from "../pool/threads.js";
import { resume } from "../resume.js";
import { run } from "../run.js";
import { type Gates, RowGate } from "./gate.js";
import type { Row, RowSetup } from "./messages.js";
import { unrun } from "./results.js";
import { journalOf, readStoredRow } from "./stored-rows.js";
import { TOTAL_BUDGET } from "./total-budget.js";

const LOCK_POLL_MS = 50;
/** Rows in flight on one thread: usually, and where each of them starts processes. */
const MOST_IN_FLIGHT = { waiting: 256, spawning: 8 };

export interface RowHost {
  readonly setup: RowSetup;
  readonly gates: Gates;
  readonly signal: AbortSignal;
  /** Whether an uncaught error is traced to its row even where no effect is at stake. */
  readonly isTracing: boolean;
}

export class RowFlow {
  readonly mostInFlight: number;
  readonly #isJournalled: boolean;

  private constructor(
    private readonly spec: FlowSpec,
    { effects, canWait, program }: Plan,
    private readonly options: HostOptions,
    private readonly host: RowHost,
  ) {
    const isReal =
      Object.keys(options.effects ?? {}).length > 0 || (effects.length > 0 && reachOf(spec, options).real);
    this.#isJournalled = isReal || (canWait && !options.mock);
    const vias = isReal ? effects.map((name) => program.operation(name).via) : [];
    this.mostInFlight = host.setup.options.concurrency ?? mostInFlight(vias, host.setup);
  }

  /** Throws what a single run would be refused with. */
  static async prepare(spec: FlowSpec, host: RowHost): Promise<RowFlow> {
    const {
      module,
      budget = {},
      rowBudget,
      folder: _folder,
      concurrency: _most,
      ...outside
    } = host.setup.options;
    const plan = await planOf(spec);
    settingsOf(plan.program, { budget });
    const ofEachRow = Object.entries(budget).filter(([name]) => name === "steps" || name === "time");
    const options: HostOptions = {
      ...outside,
      ...(module !== undefined && (await suppliedBy(module, plan))),
      ...((rowBudget || ofEachRow.length > 0) && {
        budget: { ...Object.fromEntries(ofEachRow), ...rowBudget },
      }),
      retryGate: createRetryGate(host.setup.retryGate),
    };
    const world = new NodeWorld(plan, { ...options, gate: new RowGate(host.gates) }, undefined);
    await world.preflight(false);
    await world.close();
    return new RowFlow(spec, plan, options, host);
  }

  async run(row: Row): Promise<RunResult> {
    try {
      const isTraced = this.#isJournalled || this.host.isTracing;
      return this.#reworded(await (isTraced ? this.#runContained(row) : this.#start(row, this.host.signal)));
    } catch (error) {
      return unrun(this.spec.main, error instanceof CodedError ? error : crashError(String(error)));
    }
  }

  async #runContained(row: Row): Promise<RunResult> {
    const { signal } = this.host;
    const own = new AbortController();
    const stop = (): void => own.abort();
    let cause: string | undefined;
    const blame = (found: string): void => {
      cause ??= found;
      stop();
    };
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    try {
      const result = await contained(blame, () =>
        this.#isJournalled ? this.#goOn(row, own.signal) : this.#start(row, own.signal),
      );
      if (cause === undefined || result.status === "done") return result;
      return { ...result, status: "failed", error: crashError(cause).toJSON() };
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  #start(row: Row, signal: AbortSignal, journal: string | false = false): Promise<RunResult> | RunResult {
    const { gates } = this.host;
    const exhaustion = gates.exhaustion;
    if (gates.isClosed || exhaustion) return unrun(this.spec.main, gates.isClosed ? undefined : exhaustion);
    const gate = journal || gates.total ? new RowGate(gates) : undefined;
    // With the spread first, V8 would give each row's options a shape of their own.
    return run(this.spec, { input: inputOf(row), journal, gate, signal, ...this.options });
  }

  async #goOn(row: Row, signal: AbortSignal): Promise<RunResult> {
    const journal = journalOf(this.host.setup.options.folder, row.id);
    for (;;) {
      const stored = await readStoredRow(journal);
      try {
        if (!stored?.start) return await this.#start(row, signal, journal);
        const { spec, input, mock = false } = stored.start;
        const given = [this.spec, inputOf(row), this.options.mock === true] as Json;
        if (!jsonEqual([spec, input, mock] as Json, given)) throw otherRow(journal);
        const gate = new RowGate(this.host.gates, new Set(stored.calls()));
        return stored.done ?? (await resume(journal, { ...this.options, spec: this.spec, gate, signal }));
      } catch (error) {
        // A thread that has just died, or a person who is answering the row, has the journal for a moment.
        if (!hasCode(error, "run_locked") || signal.aborted) throw error;
      }
      await delay(LOCK_POLL_MS);
    }
  }

  #reworded(result: RunResult): RunResult {
    if (result.error?.reason !== TOTAL_BUDGET) return result;
    const { error: _refusal, ...rest } = result;
    const { exhaustion, isClosed } = this.host.gates;
    return exhaustion && !isClosed ? { ...rest, error: exhaustion } : { ...rest, status: "stopped" };
  }
}

/** A call that queues for its provider is booked as lost in a crash, so few rows are started only to queue. */
function mostInFlight(vias: readonly Via[], { options, providers, workers }: RowSetup): number {
  const callsProvider = options.realEffects && (vias.includes("llm") || vias.includes("search"));
  const share = callsProvider ? Math.ceil((providers.search?.limits[0] ?? Infinity) / workers) : Infinity;
  return Math.min(
    share,
    vias.includes("shell") || vias.includes("mcp") ? MOST_IN_FLIGHT.spawning : MOST_IN_FLIGHT.waiting,
  );
}

function inputOf({ input }: Row): Json | undefined {
  return input === undefined ? undefined : JSON.parse(input);
}

function otherRow(journal: string): CodedError {
  return ainError("flow_mismatch", `${journal} holds a run of another flow or input`, {
    fix: "Give this batch a folder of its own.",
  });
}

/** What the module lacks is left out, and the run's own check then says so. */
async function suppliedBy(module: string, plan: Plan): Promise<Pick<HostOptions, "kinds" | "effects">> {
  const outside = createOutside({ allow: { module: true } });
  const load = async <T>(names: readonly string[]): Promise<Record<string, T>> => {
    const entries: [string, T][] = [];
    for (const name of names) {
      try {
        entries.push([name, (await outside.loadExport(module, name)) as T]);
      } catch (error) {
        if (!(hasCode(error, "missing_handler") && !error.cause)) throw error;
      }
    }
    return Object.fromEntries(entries);
  };
  const builtIn = [...plan.program.resolved.effects.values()].flatMap(({ name, via, declared }) =>
    plan.kinds.length === 0 || declared || descriptors[via].waits ? [] : name,
  );
  return {
    kinds: await load<Kind>(plan.kinds.map(({ name }) => name)),
    effects: await load<EffectHandler>([...plan.effects, ...builtIn]),
  };
}
