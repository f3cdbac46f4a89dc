/** A run's stream. Its owner writes it to the store as it goes, so any process can join it from its start. */
import type { EffectEvent, ErrorEvent, ResultEvent, RunEvent, RunResult, StreamEvent } from "@ain/spec/model";
import type { LogTable } from "../db/log-table.js";

/** A model's call has ended, and the text that it streamed stands unless a `withdraw` follows. */
export interface TextEnd extends Pick<StreamEvent, "at" | "id" | "agent"> {
  readonly type: "text_end";
}

/** The calls of effects other than models are told by their events. */
export type StoredPart = StreamEvent | TextEnd | EffectEvent | ResultEvent | ErrorEvent;

export type Part = { readonly run_id: string } & (
  | StoredPart
  | { readonly type: "finish"; readonly result: RunResult }
);

export type PartsTable = LogTable<readonly StoredPart[]>;

/** Between two writes. Text waits this long at most, and a quick model does not cost a write for each token. */
const FLUSH_MS = 20;

/** A session's parts come after all those of earlier ones, even of one that goes on writing after it lost the run. */
export function firstPlaceOf(session: number): number {
  return session * 2 ** 24;
}

export class PartsWriter {
  private buffer: StoredPart[] = [];
  private place: number;
  private readonly modelCalls = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly table: PartsTable,
    private readonly runId: string,
    session: number,
    private readonly onWritten: () => void,
  ) {
    this.place = firstPlaceOf(session);
  }

  take(event: RunEvent | StreamEvent): void {
    const part = this.partOf(event);
    if (!part) return;
    const last = this.buffer.at(-1);
    if (part.type === "text" && last?.type === "text" && last.id === part.id && last.attempt === part.attempt)
      this.buffer[this.buffer.length - 1] = { ...part, text: last.text + part.text };
    else this.buffer.push(part);
    // A failure stays in `writing`, for the last `flush` to report.
    this.timer ??= setTimeout(() => this.flush().catch(() => undefined), FLUSH_MS);
  }

  /** Takes back the text of the calls that an earlier session began, and never saw end. */
  async withdrawCutOff(): Promise<void> {
    const open = new Map<string, StreamEvent>();
    for (const { doc } of await this.table.after(this.runId, 0)) {
      for (const part of doc) {
        if (part.type === "withdraw" || part.type === "text_end") open.delete(part.id);
        else if (isStreamed(part)) open.set(part.id, part);
      }
    }
    const at = Date.now();
    const withdrawals = Array.from(
      open.values(),
      ({ id, agent, attempt }) => ({ type: "withdraw", at, id, agent, attempt }) as const,
    );
    this.buffer.unshift(...withdrawals);
  }

  /** Resolves once all that it has taken is stored. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.writing = this.writing.then(() => this.write());
    return this.writing;
  }

  private partOf(event: RunEvent | StreamEvent): StoredPart | undefined {
    if (isStreamed(event)) return event;
    if (event.type === "effect" && (event.via ?? event.effect) === "llm")
      return void this.modelCalls.add(event.id);
    if (event.type !== "effect" && event.type !== "result" && event.type !== "error") return undefined;
    if (!this.modelCalls.delete(event.id)) return event;
    return event.type === "result"
      ? { type: "text_end", at: event.at, id: event.id, agent: event.agent }
      : undefined;
  }

  private async write(): Promise<void> {
    if (this.buffer.length === 0) return;
    await this.table.append(this.runId, ++this.place, this.buffer.splice(0));
    this.onWritten();
  }
}

function isStreamed(event: { readonly type: string }): event is StreamEvent {
  return event.type === "text" || event.type === "partial" || event.type === "withdraw";
}
