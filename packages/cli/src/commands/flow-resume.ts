import { commonError, type Outcome } from "@ain/cli-errors";
import { ainError, type Json } from "@ain/spec/model";
import type { Command, Invocation } from "../command.js";
import { readJsonOption } from "../files/read.js";
import { type FlowFile, withFlow } from "../flow-file.js";
import { pair } from "../option-values.js";
import { drive } from "../run/drive.js";
import { flowOption, outsideOptions, type RunFlags, recordOptions, workersOption } from "../run/options.js";
import { isOnTemporal, temporalOptions } from "../temporal/options.js";

export const flowResume: Command<RunFlags> = {
  name: "flow resume",
  summary: "go on with a run, from its journal, a checkpoint, or its id in Temporal",
  operands: "[flow] [journal]",
  options: [
    { flags: "--answer <id=json>", help: "answer a question, or settle an effect in doubt", repeats: true },
    { flags: "--retry <id>", help: "send an effect in doubt again", repeats: true },
    flowOption,
    ...outsideOptions,
    { flags: "--journal <file>", help: "for a checkpoint: where its journal is now, or a new one" },
    ...recordOptions,
    workersOption,
    ...temporalOptions,
  ],
  async run(invocation) {
    const { operands, options, session } = invocation;
    const [first, second] = operands;
    if (first === undefined || (second === undefined && first.endsWith(".flow"))) {
      throw commonError("missing_argument", "a journal or a checkpoint is missing", {
        fix: invocation.other(invocation.name, [], { help: true }),
      });
    }
    if (second === undefined) return resumeFrom(first, invocation);
    return withFlow({ path: first, flow: options.flow, session }, (file) =>
      resumeFrom(second, invocation, file),
    );
  },
};

async function resumeFrom(
  source: string,
  invocation: Invocation<RunFlags>,
  file?: FlowFile,
): Promise<Outcome> {
  const { answer = [], retry } = invocation.options;
  const answers = await readAnswers(answer);
  if (isOnTemporal(invocation)) {
    const { resumeOnTemporal } = await import("../temporal/drive.js");
    return resumeOnTemporal({ invocation, source, reads: [] }, answers);
  }
  const { resume } = await import("@ain/runtime");
  return drive({ invocation, source, reads: [...(file?.sources.keys() ?? [])] }, (settings) =>
    resume(source, { ...settings, spec: file?.spec, baseDir: file?.baseDir, answers, retry }),
  );
}

async function readAnswers(given: readonly string[]): Promise<Record<string, Json>> {
  const answers = new Map<string, Json>();
  for (const each of given) {
    const [id, value] = pair("--answer", each, "ID=JSON", `'0/ask:0={"approved":true}'`);
    if (answers.has(id)) {
      throw ainError("invalid_argument", `--answer names ${id} twice`, { fix: "Give it one answer." });
    }
    answers.set(id, await readJsonOption(value, "answer"));
  }
  return Object.fromEntries(answers);
}
