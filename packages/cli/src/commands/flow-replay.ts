import { commonError, type Outcome } from "@ain/cli-errors";
import type { ReplayOptions, ReplayResult } from "@ain/runtime";
import { ainError, CodedError } from "@ain/spec/model";
import type { Command } from "../command.js";
import { expandFolders } from "../files/find.js";
import { refuseOverwrite } from "../files/write.js";
import { count, withFlow } from "../flow-file.js";
import { flowOption } from "../run/options.js";
import { recordedRun } from "../run/recorded-run.js";
import { resultText } from "../run/result-text.js";

export const flowReplay: Command<{ flow?: string; trace?: string }> = {
  name: "flow replay",
  summary: "run journals again offline, and fail at the first divergence; a flow may come first",
  operands: "<journal...>",
  options: [flowOption, { flags: "--trace <file>", help: "write one journal's events as a JSON document" }],
  async run({ operand, operands, options: { flow, trace }, session }) {
    if (trace !== undefined) await refuseOverwrite("--trace", trace, operands);
    const isFlow = operand.endsWith(".flow") || (operands.length > 1 && (await isSpec(operand)));
    if (!isFlow) return replayAll(operands, { trace });
    return withFlow({ path: operand, flow, session }, ({ spec }) =>
      replayAll(operands.slice(1), { spec, trace }),
    );
  },
};

async function isSpec(path: string): Promise<boolean> {
  if (!path.endsWith(".json")) return false;
  const { storedKind } = await import("@ain/journal");
  // A spec opens with `version`, as a checkpoint does, and a checkpoint cannot be replayed.
  return (await storedKind(path)) === "checkpoint" || !(await recordedRun(path));
}

async function replayAll(paths: readonly string[], options: ReplayOptions): Promise<Outcome> {
  if (paths.length === 0)
    throw commonError("missing_argument", "a journal is missing", { fix: "Name it after the flow." });
  const journals = expandFolders(paths, ".jsonl");
  const [first = ""] = journals;
  if (paths.length === 1 && first === paths[0]) return replayOne(first, options);
  if (options.trace !== undefined) {
    throw ainError("invalid_argument", "--trace takes the events of one journal", {
      fix: "Name one journal.",
    });
  }
  const results: object[] = [];
  const lines: string[] = [];
  const errors: CodedError[] = [];
  for (const journal of journals) {
    const { data, error } = await replayOne(journal, options).catch(refusal);
    const divergence = data && divergenceText(data);
    results.push({ ...data, journal, ok: !error, ...(error && { error }) });
    lines.push(error ? `failed: ${journal}: ${error.message}${divergence ?? ""}` : `ok: ${journal}`);
    if (error) errors.push(error);
  }
  lines.push(`${count(journals.length, "journal")}, ${errors.length} failed`);
  return { data: { ok: errors.length === 0, results }, text: lines.join("\n"), error: errors[0] };
}

type Replayed = Outcome & { readonly data?: ReplayResult };

/** One damaged journal must not hide what the others show. */
function refusal(error: unknown): Replayed {
  if (error instanceof CodedError) return { error };
  throw error;
}

/** A run that failed or waited, and does so again, has replayed well. */
async function replayOne(journal: string, options: ReplayOptions): Promise<Replayed> {
  const { replay } = await import("@ain/runtime");
  const result = await replay(journal, options);
  const data = { ...result, journal };
  if (result.error?.code === "replay_diverged") {
    const { message, fix } = result.error;
    return {
      data,
      text: divergenceText(result).trimStart(),
      error: ainError("replay_diverged", message, { fix }),
    };
  }
  const ending = result.error ? `${result.status} with ${result.error.code}` : result.status;
  return {
    data,
    text: () => resultText(result) + (result.status === "done" ? "" : `as recorded: ${ending}\n`),
  };
}

function divergenceText({ divergence }: ReplayResult): string {
  if (!divergence) return "";
  const { id, recorded, replayed } = divergence;
  return `\ndiverged at ${id}\n  recorded: ${JSON.stringify(recorded)}\n  replayed: ${JSON.stringify(replayed)}`;
}
