/** Hosts the engine in a browser: every effect is a mock, time is virtual, and the journal is a list. */

import {
  checkDecisions,
  type Decisions,
  Driver,
  divergenceError,
  mocked,
  mockedTools,
  newRun,
  type Program,
  prepare,
  Replayer,
  resultOf,
  type World,
} from "@ain/runtime/engine";
import {
  ainError,
  defaults,
  type FlowSpec,
  isStreamEvent,
  JOURNAL_FORMAT,
  type RunEvent,
  type RunResult,
  type StartEvent,
} from "@ain/spec/model";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { addedBytes, MOST_BYTES, MOST_STEPS } from "./limits.js";

const RUN_ID = "netbook";

const hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

function worldOf(program: Program): World {
  return {
    virtualTime: true,
    hash,
    runId: () => RUN_ID,
    now: Date.now,
    defer: (task) => void setTimeout(task),
    setTimer(delayMs, task) {
      const timer = setTimeout(task, delayMs);
      return () => clearTimeout(timer);
    },
    kind: (node) => () => {
      throw ainError(
        "missing_handler",
        `the kind \`${node.spec.kind}\` needs a host, and this page has only mocks`,
      );
    },
    simulate: mocked,
    perform: async () => ({
      error: { code: "missing_handler", message: "this page has only mocks", delivery: "none" },
    }),
    // The engine knows the mock models' prices, and this page knows no others.
    lookUp: async (name) =>
      name.startsWith("tools:") ? mockedTools(program, name.slice("tools:".length)) : { value: null },
  };
}

async function record(run: Replayer["run"], begin: (driver: Driver) => void): Promise<RunEvent[]> {
  const events: RunEvent[] = [];
  const seen = new WeakSet<object>();
  let bytes = 0;
  const driver: Driver = new Driver(run, worldOf(run.program), {
    onEvent(event) {
      if (isStreamEvent(event)) return;
      events.push(event);
      if (bytes > MOST_BYTES) return;
      bytes += addedBytes(event, seen);
      if (bytes > MOST_BYTES) driver.interrupt();
    },
  });
  begin(driver);
  await driver.result;
  return events;
}

export async function mockRun(spec: FlowSpec): Promise<RunEvent[]> {
  const program = await prepare(spec);
  if (program.main.spec.in && program.main.inputs.length === 0) {
    throw ainError(
      "invalid_input",
      "This page passes no input. Write one into the flow: `input AGENT VALUE`.",
    );
  }
  const start: StartEvent = {
    type: "start",
    at: Date.now(),
    format: JOURNAL_FORMAT,
    defaults,
    run_id: RUN_ID,
    spec,
    mock: true,
    stop_after: MOST_STEPS,
  };
  return record(newRun(program, start.at), (driver) => driver.start(start, undefined, start));
}

async function rebuild([start, ...events]: readonly RunEvent[]): Promise<Replayer> {
  if (start?.type !== "start") throw ainError("journal_corrupt", "A journal begins with a `start` event.");
  const replayer = new Replayer(await prepare(start.spec), start, { hash });
  for (const event of [...events, undefined]) {
    const divergence = event ? replayer.apply(event) : replayer.flush();
    if (divergence) throw divergenceError(divergence);
  }
  return replayer;
}

export async function replay(journal: readonly RunEvent[]): Promise<RunResult> {
  return resultOf((await rebuild(journal)).run, hash);
}

export type { Decisions };

/** The journal, with what a fresh engine added to it. */
export async function resume(journal: readonly RunEvent[], decisions: Decisions = {}): Promise<RunEvent[]> {
  const { run, answers } = await rebuild(journal);
  const checked = checkDecisions(run, decisions, answers);
  return [...journal, ...(await record(run, (driver) => driver.resume({ stop_after: MOST_STEPS }, checked)))];
}
