/** `flow run` and `flow resume`, on Temporal. */
import { randomUUID } from "node:crypto";
import { lstatSync } from "node:fs";
import { harmless, type Outcome } from "@ain/cli-errors";
import { ainError, CodedError, type FlowSpec, type Json, type RunResult } from "@ain/spec/model";
import type { FlowClient, StartOptions } from "@ain/temporal";
import type { FlowFile } from "../flow-file.js";
import {
  type Attempt,
  failureOf,
  fitsOutcome,
  freePath,
  recoded,
  resumeCommand,
  withWholeFix,
} from "../run/fixes.js";
import { outsideSettings, recordSettings } from "../run/options.js";
import { resultText } from "../run/result-text.js";
import { connectToWorkers, portable, workerCommand } from "./load.js";

export function runOnTemporal(attempt: Attempt & { spec: FlowSpec }, baseDir: string): Promise<Outcome> {
  const { spec, input } = attempt;
  const runId = randomUUID();
  return drive(attempt, runId, async (client, settings) => {
    await client.start(spec, { ...settings, input, runId, baseDir: portable(baseDir) });
    process.stderr.write(harmless(`run: ${runId}\n`));
    return client.result(runId, settings);
  });
}

export async function resumeOnTemporal(
  attempt: Attempt & { source: string },
  answers: Record<string, Json>,
  file: FlowFile | undefined,
): Promise<Outcome> {
  const { invocation, source } = attempt;
  const { retry, drop, migrate, dryRun, mock } = invocation.options;
  if (file && !migrate) {
    throw ainError(
      "invalid_argument",
      "a run on Temporal keeps its flow unless it is migrated, and is named by its id alone",
      {
        fix: invocation.other(invocation.name, [source], invocation.options),
      },
    );
  }
  if (mock) {
    throw ainError("invalid_argument", "a run on Temporal is mocked from its start, or not at all", {
      fix: invocation.again({ mock: undefined }),
    });
  }
  const options = {
    answers,
    retry,
    drop,
    migrate,
    spec: file?.spec,
    baseDir: file && portable(file.baseDir),
  };
  if (!dryRun)
    return drive(attempt, source, (client, settings) => client.resume(source, { ...settings, ...options }));
  const client = await connectToWorkers(invocation, source);
  return fitsOutcome(await client.resume(source, { ...options, dryRun }), invocation);
}

async function drive(
  attempt: Attempt,
  runId: string,
  go: (client: FlowClient, settings: StartOptions) => Promise<RunResult>,
): Promise<Outcome> {
  const { invocation } = attempt;
  const { options, session } = invocation;
  const { journal, stopAfter } = recordSettings(options);
  if (journal !== undefined && lstatSync(journal, { throwIfNoEntry: false })) {
    throw ainError("journal_exists", `${journal} exists already`, {
      fix: invocation.again({ journal: freePath(journal) }),
    });
  }
  const { mock, budget, models } = await outsideSettings(options);
  const client = await connectToWorkers(invocation, attempt.source);
  const signal = session.abortSignal();
  const goOn = resumeCommand(attempt, runId);
  session.setRecovery({ fix: goOn, details: { run_id: runId } });
  const settings = { mock, budget, stopAfter, signal, models: models as StartOptions["models"] };
  const result = await go(client, settings).catch(async (error) => {
    throw error instanceof CodedError ? await reworded(error, attempt, goOn) : error;
  });
  try {
    if (journal !== undefined) await client.exportJournal(runId, journal);
  } catch (error) {
    if (!(error instanceof CodedError)) throw error;
    // The same command again would pay for the run twice.
    return {
      data: result,
      error: recoded(error, `Mend the cause, then run \`${resumeCommand(attempt, runId, { journal })}\`.`),
    };
  }
  const data = { ...result, ...(journal !== undefined && { journal }) };
  const error = failureOf(data, attempt, signal);
  const note = result.status === "stopped" && !error ? `stopped; to go on: ${goOn}\n` : "";
  return { data, text: () => resultText(data) + note, error };
}

async function reworded(error: CodedError, attempt: Attempt, goOn: string): Promise<CodedError> {
  const { flags } = error.details;
  if (Array.isArray(flags) && flags.length > 0) {
    return recoded(
      error,
      `If you trust the flow, add to its workers' flags: \`${workerCommand(attempt.invocation, flags)}\`.`,
    );
  }
  // The run goes on without this process, and starting it again would pay twice.
  if (error.code === "store_unavailable") return recoded(error, goOn);
  return withWholeFix(error, attempt);
}
