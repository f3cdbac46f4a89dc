/** A thread's history is a log of turns. What the next turn starts from follows from it. */
import type { Carried } from "@ain/runtime/host";
import {
  type ChatMessage,
  concatenated,
  frozen,
  type Json,
  type JsonObject,
  jsonEqual,
  type RunStatus,
  sharedLength,
} from "@ain/spec/model";

type Memory = readonly ChatMessage[];

/** One time that a turn came to rest. A turn that let others pass has another entry when it goes on. */
export interface Turn {
  readonly run: string;
  readonly status: RunStatus;
  readonly steps: number;
  /** It first undid this run's turn, and all after it. */
  readonly replaces?: string | undefined;
  /** For each memory: how many of its messages stay, if not all, and those that follow them. */
  readonly memories: Readonly<Record<string, { readonly keep?: number | undefined; readonly add: Memory }>>;
  /** The variables that it changed. */
  readonly state?: JsonObject | undefined;
  /** Of a turn that may go on: how far the history has its own conversation, and its variables as they were then. */
  readonly shown?: Shown | undefined;
  /** Its calls that wait for approval. */
  readonly pending?: Carried["pending"];
}

export interface Shown {
  readonly lengths: Readonly<Record<string, number>>;
  /** The ids of the tool calls whose result it gave as pending. */
  readonly calls: readonly string[];
  readonly state: JsonObject;
}

export class History {
  /** How many entries have been read, undone ones too. */
  length = 0;
  /** Those that stand. */
  turns: readonly Turn[] = [];
  private readonly seen = new Set<string>();
  private standing: Carried = { memories: {}, state: {} };

  add(turn: Turn): void {
    this.length++;
    this.seen.add(`${turn.status} ${turn.steps} ${turn.run}`);
    if (turn.replaces !== undefined) {
      this.turns = before(this.turns, turn.replaces);
      this.standing = this.turns.reduce(after, { memories: {}, state: {} });
    }
    this.turns = [...this.turns, frozen(turn)];
    this.standing = after(this.standing, turn);
  }

  has(run: string, status: RunStatus, steps: number): boolean {
    return this.seen.has(`${status} ${steps} ${run}`);
  }

  lastOf(run: string): Turn | undefined {
    return this.turns.findLast((turn) => turn.run === run);
  }

  /** What a new turn starts from. */
  carried(replaces?: string): Carried {
    const turns = replaces === undefined ? this.turns : before(this.turns, replaces);
    const standing =
      replaces === undefined ? this.standing : turns.reduce(after, { memories: {}, state: {} });
    const pending = turns.flatMap((turn) =>
      turn.pending && this.lastOf(turn.run) === turn ? turn.pending : [],
    );
    return pending.length > 0 ? { ...standing, pending } : standing;
  }
}

export function before<Item extends { readonly run: string }>(
  turns: readonly Item[],
  run: string,
): readonly Item[] {
  const place = turns.findIndex((turn) => turn.run === run);
  return place < 0 ? turns : turns.slice(0, place);
}

function after(standing: Carried, turn: Turn): Carried {
  const memories = { ...standing.memories };
  for (const [name, { keep, add }] of Object.entries(turn.memories)) {
    const earlier = memories[name] ?? [];
    memories[name] = Object.freeze(concatenated(keep === undefined ? earlier : earlier.slice(0, keep), add));
  }
  return { memories, state: { ...standing.state, ...turn.state } };
}

/** What a turn adds to the history that it began from. */
export function changesSince(began: Carried, ended: Carried): Pick<Turn, "memories" | "state"> {
  const memories = Object.entries(ended.memories).map(([name, memory]) => {
    const earlier = began.memories[name] ?? [];
    let keep = sharedLength(earlier, memory);
    while (keep < earlier.length && jsonEqual(earlier[keep] as Json, memory[keep] as Json)) keep++;
    return [name, { keep: keep < earlier.length ? keep : undefined, add: memory.slice(keep) }];
  });
  return { memories: Object.fromEntries(memories), state: changedFields(began.state, ended.state) };
}

/** Later turns have gone by since. What this one has said meanwhile comes after them, with its outcomes as a message. */
export function changesAfterPause(
  { lengths, calls, state }: Shown,
  ended: Carried,
): Pick<Turn, "memories" | "state"> {
  const memories = Object.entries(ended.memories).map(([name, memory]) => {
    const from = lengths[name] ?? 0;
    const results = memory
      .slice(0, from)
      .slice(memory.slice(0, from).findLastIndex(({ role }) => role !== "tool") + 1);
    const outcomes = results.flatMap((result) =>
      result.role === "tool" && calls.includes(result.id) && !ended.pendingCalls?.includes(result.id)
        ? `The call of \`${result.name}\` that was pending has ended: ${result.content}`
        : [],
    );
    return [name, { add: [...(outcomes.length > 0 ? [note(outcomes)] : []), ...memory.slice(from)] }];
  });
  return { memories: Object.fromEntries(memories), state: changedFields(state, ended.state) };
}

export function shownOf({ memories, pendingCalls = [], state }: Carried): Shown {
  const lengths = Object.entries(memories).map(([name, memory]) => [name, memory.length]);
  return { lengths: Object.fromEntries(lengths), calls: pendingCalls, state };
}

export function note(lines: readonly string[]): ChatMessage {
  return {
    role: "user",
    content: `(A note from the system, which the user has not seen. ${lines.join(" ")})`,
  };
}

function changedFields(before: JsonObject, now: JsonObject): JsonObject | undefined {
  const changed = Object.entries(now).filter(([name, value]) => !jsonEqual(before[name], value));
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}
