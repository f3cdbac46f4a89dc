import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { reachOf } from "@ain/effects";
import type { RunLog } from "@ain/journal";
import type { ResultFor } from "@ain/spec";
import {
  ainError,
  type Checkpoint,
  type FlowSpec,
  type Json,
  jsonEqual,
  type ResumeEvent,
  type RunEvent,
  type RunResult,
  type StartEvent,
} from "@ain/spec/model";
import { checkRulings } from "./driver/answers.js";
import { divergenceError } from "./driver/divergence.js";
import type { Replayer } from "./driver/replayer.js";
import { isOver, resultOf } from "./engine/result.js";
import { checkOptions, checkSource } from "./node/check-options.js";
import { NodeWorld, sha256 } from "./node/node-world.js";
import { blamed, type Plan, planOf } from "./node/plan.js";
import { checkOutputs, conclude, drive, type Session } from "./node/session.js";
import { settingsOf } from "./node/settings.js";
import { rebuild, replayerOf } from "./node/stored-run.js";
import type { ResumeOptions, RunSource } from "./options.js";

/** Goes on with a stored run. Nothing that it finished is done again. */
export function resume<Spec extends FlowSpec = FlowSpec>(
  source: RunSource,
  options: ResumeOptions<Spec> = {},
): Promise<ResultFor<Spec>> {
  return resumeUntyped(source, options) as Promise<ResultFor<Spec>>;
}

async function resumeUntyped(source: RunSource, options: ResumeOptions): Promise<RunResult> {
  checkSource(source);
  checkOptions(options);
  await checkOutputs(options, options.journal);
  if (typeof source !== "string") return fromLog(await source.store.open(source.runId), options);
  const { openJournal, readCheckpoint, storedKind } = await import("@ain/journal");
  const kind = await storedKind(source);
  if (kind === "journal") return fromLog(await openJournal(source), options);
  if (kind === "trace") {
    throw ainError(
      "invalid_argument",
      `${source} is a trace, which can be replayed and viewed but not resumed`,
      {
        fix: "Resume the run's journal or checkpoint.",
      },
    );
  }
  const checkpoint = await readCheckpoint(source);
  const recorded =
    checkpoint.journal?.path === undefined ? undefined : join(dirname(source), checkpoint.journal.path);
  const journal = options.journal ?? recorded;
  if (journal !== undefined && existsSync(journal))
    return fromLog(await openJournal(journal), options, checkpoint);
  if (!checkpoint.start.real) return fromSnapshot(checkpoint, options);
  throw ainError(
    "journal_missing",
    `${source} is of a real run, and its journal${recorded ? `, ${recorded},` : ""} is not there`,
  );
}

function refuseOtherFlow(given: FlowSpec | undefined, start: StartEvent): undefined {
  if (given && !jsonEqual(JSON.parse(JSON.stringify(given)), start.spec as unknown as Json)) {
    throw ainError("flow_mismatch", `this is not the flow that run ${start.run_id} began with`);
  }
}

async function fromLog(log: RunLog, options: ResumeOptions, checkpoint?: Checkpoint): Promise<RunResult> {
  try {
    const trace: RunEvent[] | undefined = options.trace === undefined ? undefined : [];
    const { plan, replayer, divergence } = await rebuild(log.events(), {
      flow: (start) => refuseOtherFlow(options.spec, start),
      onEvent: trace && ((event) => trace.push(event)),
    });
    if (divergence)
      throw divergenceError(
        divergence,
        "The journal does not follow from its own flow. Restore it from a copy.",
      );
    const { run, start, events } = replayer;
    if (checkpoint && (checkpoint.run_id !== start.run_id || events < (checkpoint.journal?.events ?? 0))) {
      throw ainError(
        "journal_missing",
        `${log.path} is of another run than the checkpoint, or is an older copy`,
      );
    }
    return await goOn(plan, replayer, { run, start, options, log, events, trace }, options);
  } finally {
    await log.close();
  }
}

/** Only for a run that touched nothing, so that going back to an old state repeats nothing. */
async function fromSnapshot(checkpoint: Checkpoint, options: ResumeOptions): Promise<RunResult> {
  const start: StartEvent = { ...checkpoint.start, snapshot: checkpoint.in_flight };
  refuseOtherFlow(options.spec, start);
  const plan = await planOf(start.spec, "store");
  const replayer = replayerOf(plan, start);
  const { createJournal } = await import("@ain/journal");
  const log = options.journal === undefined ? undefined : await createJournal(options.journal);
  try {
    log?.append(start);
    const trace = options.trace === undefined ? undefined : [start];
    return await goOn(plan, replayer, { run: replayer.run, start, options, log, events: 1, trace }, options);
  } finally {
    await log?.close();
  }
}

async function goOn(
  plan: Plan,
  replayer: Replayer,
  session: Session,
  options: ResumeOptions,
): Promise<RunResult> {
  const { run, start } = replayer;
  const answers = checkRulings(run, options, replayer.answers);
  if (isOver(run) && (replayer.finish || !session.log)) return conclude(session, resultOf(run, sha256));
  if (options.mock && !start.mock && start.real) {
    throw ainError("invalid_argument", "a real run cannot go on under mocks", {
      fix: "Resume it without `--mock`.",
    });
  }

  const settings = settingsOf(plan.program, options);
  const hostOptions = {
    ...options,
    mock: start.mock || options.mock,
    baseDir: options.baseDir ?? start.base_dir,
    models: { ...run.models, ...options.models },
  };
  const wantsRealModels =
    options.realEffects || Object.values(options.models ?? {}).some((model) => typeof model !== "string");
  if (
    wantsRealModels &&
    (replayer.hasMockSearch || start.snapshot) &&
    reachOf(start.spec, hostOptions).real
  ) {
    throw ainError(
      "invalid_argument",
      "a run that has had results from mocks cannot go on with real effects",
      {
        fix: "Resume it without `--real-effects`, or start a new run.",
      },
    );
  }
  const world = new NodeWorld(plan, hostOptions, start.run_id);
  try {
    if (!isOver(run)) await world.preflight((options.budget?.usd ?? run.account.limits.nanos) !== undefined);
    const event: ResumeEvent = {
      type: "resume",
      // Virtual time does not pass between processes either.
      at: world.virtualTime ? run.now : Math.max(run.now, world.now()),
      run_id: start.run_id,
      flow: plan.program.main.name,
      ...settings,
      ...(replayer.unrecorded.size > 0 && { unsent: [...replayer.unrecorded.keys()] }),
      ...(options.retry?.length && { retry: options.retry }),
    };
    return await drive(session, world, (driver) => driver.resume(event, answers));
  } catch (error) {
    throw await blamed(error, plan);
  } finally {
    await world.close();
  }
}
