import type { Command } from "./command.js";
import { check } from "./commands/check.js";
import { dev } from "./commands/dev.js";
import { docs } from "./commands/docs.js";
import { evalCommand } from "./commands/eval.js";
import { explain } from "./commands/explain.js";
import { flowBatch } from "./commands/flow-batch.js";
import { flowBench } from "./commands/flow-bench.js";
import { flowCompile } from "./commands/flow-compile.js";
import { flowExplore } from "./commands/flow-explore.js";
import { flowGraph } from "./commands/flow-graph.js";
import { flowReplay } from "./commands/flow-replay.js";
import { flowResume } from "./commands/flow-resume.js";
import { flowRun } from "./commands/flow-run.js";
import { flowTypes } from "./commands/flow-types.js";
import { fmt } from "./commands/fmt.js";
import { init } from "./commands/init.js";
import { lsp } from "./commands/lsp.js";
import { netRun } from "./commands/net-run.js";
import { runsCancel } from "./commands/runs-cancel.js";
import { runsDelete } from "./commands/runs-delete.js";
import { runsList } from "./commands/runs-list.js";
import { runsShow } from "./commands/runs-show.js";
import { serve } from "./commands/serve.js";
import { flowTraceView, traceView } from "./commands/trace-view.js";
import { worker } from "./commands/worker.js";

/** In the order of the help. Each needs a row in test/outcomes.ts too. */
export const commands: readonly Command[] = [
  init,
  check,
  dev,
  flowRun,
  flowResume,
  flowReplay,
  flowExplore,
  flowBatch,
  flowBench,
  flowCompile,
  flowTypes,
  flowGraph,
  flowTraceView,
  traceView,
  evalCommand,
  runsList,
  runsShow,
  runsCancel,
  runsDelete,
  netRun,
  fmt,
  explain,
  docs,
  lsp,
  serve,
  worker,
];

/** The help for each word that only groups commands. */
export const groups: Readonly<Record<string, string>> = {
  flow: "run, resume, replay and inspect flows",
  runs: "list, show, cancel and delete stored runs",
  trace: "look at a recorded run",
  net: "reduce pure interaction nets",
};
