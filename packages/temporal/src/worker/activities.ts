/** What a worker does for a workflow. A refusal or a failure is a reply: an activity fails only if it is cut short. */
import { reachOf } from "@ain/effects";
import type { Fact } from "@ain/runtime/engine";
import { settingsOf } from "@ain/runtime/host";
import { ainError, CodedError, type EffectCall, type Outcome, type RunSettings } from "@ain/spec/model";
import { Context } from "@temporalio/activity";
import {
  type Activities,
  type Admission,
  bytesOf,
  type KindRound,
  type KindTask,
  oversized,
  pageQuery,
  type Reply,
  refusalOf,
  type Setup,
} from "../protocol.js";
import { runRound } from "./kind-round.js";
import type { RunWorld, Worlds } from "./worlds.js";

export interface Heartbeat {
  readonly heartbeatTimeoutMs: number;
  readonly beatMs: number;
}

type Act<Task, Result> = (run: RunWorld, task: Task, signal: AbortSignal) => Promise<Result>;

export function activitiesOf(worlds: Worlds, heartbeat: Heartbeat): Activities {
  const activity =
    <Task, Result>(act: Act<Task, Result>) =>
    (setup: Setup, task: Task): Promise<Reply<Result>> =>
      whileBeating(heartbeat.beatMs, async ({ info, cancellationSignal }) => {
        try {
          const plan = await worlds.planFor(setup);
          if (!plan) return { needs_spec: true };
          // A migration or a change of models needs a world of its own.
          const execution = JSON.stringify([
            info.workflowExecution?.runId,
            setup.flow,
            setup.models,
            setup.base_dir,
          ]);
          return {
            result: await worlds.use(execution, plan, setup, (run) => act(run, task, cancellationSignal)),
          };
        } catch (error) {
          if (error instanceof CodedError) return { refusal: refusalOf(error) };
          throw error;
        }
      });
  return {
    ainAdmit: activity((run, asked: RunSettings) => admit(run, asked, heartbeat)),
    ainEffect: activity(perform),
    ainKind: activity(runKind),
    ainLookUp: activity(lookUp),
    ainStatePage(execution, offset) {
      const { client, info } = Context.current();
      return client.workflow
        .getHandle(String(info.workflowExecution?.workflowId), execution)
        .query(pageQuery, "state", offset);
    },
  };
}

/** A cancelled activity fails whatever its handler does, so the workflow takes its work to be lost. */
async function whileBeating<T>(beatMs: number, work: (context: Context) => Promise<T>): Promise<T> {
  const context = Context.current();
  const beating = setInterval(() => context.heartbeat(), beatMs);
  try {
    return await Promise.race([context.cancelled, work(context)]);
  } finally {
    clearInterval(beating);
  }
}

async function admit(
  { plan, options, world }: RunWorld,
  asked: RunSettings,
  heartbeat: Heartbeat,
): Promise<Admission> {
  const { program } = plan;
  const settings = settingsOf(program, {
    budget: asked.budget,
    stopAfter: asked.stop_after,
    models: options.models,
  });
  if (asked.budget?.usd !== undefined) await world.preflight(true);
  const supplied = Object.keys(options.effects ?? {});
  return {
    settings,
    supplied,
    mocks_search: world.isMocked({ effect: "search", via: "search", request: null }),
    real: plan.effects.some((name) => supplied.includes(name)) || reachOf(program.spec, options).real,
    heartbeat_ms: heartbeat.heartbeatTimeoutMs,
  };
}

async function perform({ world }: RunWorld, call: EffectCall, signal: AbortSignal): Promise<Outcome> {
  if (world.isMocked(call)) {
    throw ainError(
      "missing_handler",
      `this worker would mock \`${call.effect}\`, which the run began with as real`,
      {
        fix: "Give all the workers of the task queue the same permissions and handlers.",
      },
    );
  }
  const outcome = await world.perform(call, { signal, onText: undefined });
  const tooLarge = oversized(`the result of \`${call.effect}\``, bytesOf(outcome));
  if (!tooLarge) return outcome;
  const { code, message, fix } = tooLarge;
  const { delivery = "answered", usage } =
    "error" in outcome ? outcome.error : { ...outcome, delivery: undefined };
  return { error: { code, message, fix, delivery, usage } };
}

async function runKind({ plan, world }: RunWorld, task: KindTask, signal: AbortSignal): Promise<KindRound> {
  const round = await runRound(world.kind(plan.program.node(task.node)), task, world, signal);
  const tooLarge = oversized("what the kind gave back", bytesOf(round));
  if (!tooLarge) return round;
  const { code, message, fix } = tooLarge;
  return { asks: [], end: { failure: { code, message, fix } } };
}

async function lookUp({ world }: RunWorld, name: string): Promise<Fact> {
  const fact = await world.lookUp(name);
  const tooLarge = oversized(name, bytesOf(fact));
  if (tooLarge) throw tooLarge;
  return fact;
}
