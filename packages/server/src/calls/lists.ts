/** Reading an app: its runs, inbox, threads and their messages. */
import { asText, isRecord, type Json, type Question, type RunError, type RunResult } from "@ain/spec/model";
import type { Conditions, PageOptions, Tags } from "../db/pages.js";
import type { Row } from "../db/table.js";
import type { RunFilter } from "../options.js";
import {
  type AppStatus,
  infoOf,
  openQuestions,
  type RunDoc,
  type RunInfo,
  runsTable,
  threadKey,
} from "../runs/record.js";
import { before } from "../threads/history.js";
import { inOrderAsked } from "../threads/order.js";
import { THREADS } from "../threads/threads.js";
import type { Core } from "./core.js";

export function runRows(
  { services }: Core,
  { flow, owner, account, thread, ...page }: RunFilter & PageOptions,
  more?: Conditions,
): Promise<{ rows: Row<RunDoc>[]; cursor?: string }> {
  const conditions = {
    flow,
    owner,
    account,
    thread: thread === undefined ? undefined : threadKey(owner, thread),
    ...more,
  };
  return services.pages.page(services.runs, runsTable.name, conditions, page);
}

export async function* allRunRows(
  core: Core,
  filter: RunFilter,
  more?: Conditions,
): AsyncIterable<Row<RunDoc>[]> {
  for (let page = await runRows(core, { ...filter, limit: 200 }, more); ; ) {
    yield page.rows;
    if (page.cursor === undefined) return;
    page = await runRows(core, { ...filter, limit: 200, cursor: page.cursor }, more);
  }
}

export interface OpenQuestion
  extends Question,
    Pick<RunInfo, "run_id" | "flow" | "owner" | "account" | "thread" | "tags"> {}

export function questionsOf(row: Row<RunDoc>): OpenQuestion[] {
  const { run_id, flow, owner, account, thread, tags } = infoOf(row);
  return openQuestions(row.doc).map((question) =>
    JSON.parse(JSON.stringify({ ...question, run_id, flow, owner, account, thread, tags })),
  );
}

export interface ThreadInfo {
  readonly id: string;
  readonly owner?: string;
  /** These two are those of its first turn. */
  readonly flow: string;
  readonly tags: Tags;
  readonly started_at: string;
  readonly updated_at: string;
  /** The run that has the turn. */
  readonly active?: string;
}

export async function listThreads(
  { services }: Core,
  { owner, ...page }: PageOptions & { readonly owner?: string | undefined },
  more?: Conditions,
): Promise<{ threads: ThreadInfo[]; cursor?: string }> {
  const { rows, ...rest } = await services.pages.page(
    services.threads.table,
    THREADS,
    { owner, ...more },
    page,
  );
  const threads = rows.map(({ doc }) => ({
    ...{ id: doc.thread, flow: doc.flow, tags: doc.tags ?? {} },
    ...(doc.owner !== undefined && { owner: doc.owner }),
    started_at: new Date(doc.createdAt).toISOString(),
    updated_at: new Date(doc.updatedAt).toISOString(),
    ...(doc.queue[0] !== undefined && { active: doc.queue[0] }),
  }));
  return { threads, ...rest };
}

/** A turn gives a message of the user's, and one of the assistant's. If it let other turns pass, its outcome is a later one. */
export type Message = { readonly run_id: string; readonly content: string } & (
  | { readonly role: "user"; readonly input: Json; readonly metadata?: Json }
  | {
      readonly role: "assistant";
      readonly status: AppStatus;
      readonly outputs?: RunResult["outputs"];
      readonly waiting?: readonly Question[];
      readonly error?: RunError;
    }
);

function wordsOf(value: Json | undefined): string {
  const text = isRecord(value) && typeof value.text === "string" ? value.text : value;
  return text === undefined ? "" : asText(text);
}

function answerOf({ id: run_id, doc }: Row<RunDoc>): Message {
  const { status, result } = doc;
  const outputs = status === "done" ? result?.outputs : undefined;
  const waiting = openQuestions(doc);
  return {
    ...{ run_id, role: "assistant", status },
    content: Object.values(outputs ?? {})
      .flat()
      .map(wordsOf)
      .join("\n"),
    ...(outputs && { outputs }),
    ...(waiting.length > 0 && { waiting }),
    ...(status !== "running" && result?.error && { error: result.error }),
  };
}

export async function messagesOf(
  { services }: Core,
  thread: string,
  owner: string | undefined,
): Promise<Message[]> {
  const row = await services.threads.table.get(threadKey(owner, thread));
  if (!row) return [];
  const { turns } = await services.threads.history(row);
  const ids = [...new Set([...turns.map(({ run }) => run), ...row.doc.queue])];
  const [rows, inputs, kept] = await Promise.all([
    Promise.all(ids.map((id) => services.runs.get(id))),
    services.attachedTo(ids, "input"),
    services.attachedTo(ids, "metadata"),
  ]);
  const runs = new Map(rows.flatMap((run) => (run ? [[run.id, run]] : [])));
  let order: readonly { readonly run: string; readonly status?: AppStatus }[] = inOrderAsked(
    turns,
    (run) => runs.get(run)?.doc.seq ?? "",
  );
  for (const run of row.doc.queue) {
    const replaces = order.some((turn) => turn.run === run) ? undefined : runs.get(run)?.doc.replaces;
    order = [...(replaces === undefined ? order : before(order, replaces)), { run }];
  }
  // A turn that goes on with nothing in between is one answer.
  const places = order.filter(({ run }, place) => order[place + 1]?.run !== run);
  const last = new Map(places.map(({ run }, place) => [run, place]));
  const seen = new Set<string>();
  return places.flatMap(({ run: run_id, status = "waiting" }, place): Message[] => {
    const run = runs.get(run_id);
    if (!run) return [];
    const input = inputs.get(run_id) ?? null;
    const metadata = kept.get(run_id);
    const asked: Message[] = seen.has(run_id)
      ? []
      : [
          {
            run_id,
            role: "user",
            content: wordsOf(input ?? undefined),
            input,
            ...(metadata && { metadata }),
          },
        ];
    seen.add(run_id);
    return [
      ...asked,
      last.get(run_id) === place ? answerOf(run) : { run_id, role: "assistant", status, content: "" },
    ];
  });
}
