/** Runs as the page shows them: with their mode, their events, and the types of their writes in doubt. */
import type { App, ListOptions, RunInfo } from "@ain/server";
import type { Operator } from "@ain/server/operator";
import { asText, type FlowSpec, isRecord, type Json, type RunEvent, typeSchema } from "@ain/spec/model";
import {
  type Inbox,
  type ListedRun,
  MODE_TAG,
  type Mode,
  type OpenDoubt,
  type RunProgress,
} from "../protocol.js";

const INPUT_CHARACTERS = 200;
const DOUBTS_KEPT_MS = 2000;

/** The names of a record's fields are the same in every row, and would fill the column. */
const gistOf = (input: Json): string =>
  (isRecord(input) ? Object.values(input) : [input]).map(asText).join(" · ").slice(0, INPUT_CHARACTERS);

export class Runs {
  private doubts = { at: 0, count: 0 };

  constructor(
    private readonly app: App,
    private readonly operator: Operator,
  ) {}

  async list(
    options: ListOptions,
    text: string | undefined,
  ): Promise<{ runs: ListedRun[]; cursor?: string }> {
    const page = await this.operator.runs(options, text);
    const inputs = await this.operator.inputsOf(page.runs.map(({ id }) => id));
    const runs = page.runs.map(async (run) => ({
      ...run,
      mode: await this.modeOf(run),
      input: gistOf(inputs.get(run.id) ?? ""),
    }));
    return { ...page, runs: await Promise.all(runs) };
  }

  /** The status is read first, so a run that is at rest comes with all its events. */
  async progress(id: string, after: number): Promise<RunProgress> {
    const run = await this.app.get(id).info();
    const events: RunEvent[] = [];
    let position = 0;
    for await (const batch of this.operator.events(id))
      for (const event of batch) if (position++ >= after) events.push(event);
    return {
      run,
      events,
      doubts: await this.doubtsOf(run),
      mode: await this.modeOf(run),
      isOutdated: await this.operator.isOutdated(id),
    };
  }

  /** The page asks often, and doubts are sought in every failed run, so that count is kept for a moment. */
  async waiting(): Promise<number> {
    if (Date.now() - this.doubts.at > DOUBTS_KEPT_MS) {
      const { runs } = await this.operator.runsInDoubt({});
      this.doubts = { at: Date.now(), count: runs.flatMap(({ in_doubt = [] }) => in_doubt).length };
    }
    return this.doubts.count + (await this.app.questions()).questions.length;
  }

  /** Writes in doubt are all on the first page. */
  async inbox(cursor: string | undefined): Promise<Inbox> {
    const page = await this.app.questions({ cursor });
    const { runs } = cursor === undefined ? await this.operator.runsInDoubt({}) : { runs: [] };
    const questions = page.questions.map(async (question) => ({
      ...question,
      mode: await this.modeOf(question),
    }));
    const doubts = await Promise.all(runs.map((run) => this.doubtsOf(run)));
    return { ...page, questions: await Promise.all(questions), doubts: doubts.flat() };
  }

  private async doubtsOf({ run_id, flow, status, in_doubt }: RunInfo): Promise<OpenDoubt[]> {
    // The record of a run that has gone on, or was cancelled, still lists them.
    if (!in_doubt || !["failed", "waiting", "held"].includes(status)) return [];
    let spec: FlowSpec | undefined;
    for await (const batch of this.operator.events(run_id)) {
      for (const event of batch) {
        if (event.type === "start") spec = event.spec;
        if (event.type === "resume") spec = event.migrate?.spec ?? spec;
      }
    }
    return in_doubt.map((doubt) => {
      const type = spec?.effects?.find(({ name }) => name === doubt.effect)?.out;
      return { ...doubt, run_id, flow, schema: spec && type ? typeSchema(type, spec) : {} };
    });
  }

  /** A damaged journal must not hide the other runs of a list. */
  private async modeOf({ run_id, tags }: Pick<RunInfo, "run_id" | "tags">): Promise<Mode | undefined> {
    const tagged = tags[MODE_TAG];
    if (tagged === "mocked" || tagged === "real") return tagged;
    try {
      for await (const [start] of this.operator.events(run_id))
        if (start?.type === "start") return start.mock ? "mocked" : "real";
    } catch {}
    return undefined;
  }
}
