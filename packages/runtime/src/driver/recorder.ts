import type { RunEvent, StreamEvent } from "@ain/spec/model";
import { isWanted } from "../engine/effects/effect.js";
import type { Effect } from "../engine/state/effect.js";
import type { Run } from "../engine/state/run.js";
import type { World } from "./world.js";

export interface Log {
  append(event: RunEvent): void;
  /** Keeps the run's state as it is after the events so far. */
  snapshot?(run: Run): void;
  write?(): void;
  sync(): Promise<void>;
}

export type Listener = (event: RunEvent | StreamEvent) => void;

export interface Intent {
  readonly effect: Effect;
  readonly attempt: number;
  begin(): void;
}

const LEAST_EVENTS_BETWEEN_SNAPSHOTS = 4096;

/**
 * The gate between a run and the world: no effect begins, and no listener hears of an event, until what
 * led to it is durable. One sync serves all that has gathered since the last.
 */
export class Recorder {
  private events: (RunEvent | StreamEvent)[] = [];
  private intents: Intent[] = [];
  private syncing: Intent[] = [];
  private recorded = 0;
  private snapshotAfter = LEAST_EVENTS_BETWEEN_SNAPSHOTS;
  private isDirty = false;
  private holdsResult = false;
  private committing: Promise<void> | undefined;

  constructor(
    private readonly world: World,
    private readonly log: Log | undefined,
    readonly listener: Listener | undefined,
    private readonly onError: (error: unknown) => void,
  ) {}

  readonly record = (event: RunEvent): void => {
    if (this.listener) this.events.push(event);
    if (!this.log) return;
    this.log.append(event);
    this.recorded++;
    this.holdsResult ||= event.type === "result" && event.source !== "mock";
    this.scheduleCommit();
  };

  /** The gaps grow with the run, since its state may too. All the snapshots then cost no more than the events. */
  snapshotIfDue(run: Run): void {
    if (this.recorded < this.snapshotAfter + run.open) return;
    this.snapshotAfter = this.recorded + Math.max(LEAST_EVENTS_BETWEEN_SNAPSHOTS, this.recorded / 2);
    this.log?.snapshot?.(run);
  }

  /** A state that is far larger than the events that led to it is quicker to rebuild than to store. */
  snapshotAtRest(run: Run): void {
    if (run.open <= LEAST_EVENTS_BETWEEN_SNAPSHOTS + this.recorded) this.log?.snapshot?.(run);
  }

  /** Streamed text is not journalled, but keeps its place among the events. */
  stream(event: StreamEvent, { publish }: { publish: boolean }): void {
    this.events.push(event);
    if (this.committing) this.isDirty = true;
    else if (publish) this.publish();
  }

  /** A kind may crash the process, or compute until it is killed. What was paid for must not go with it. */
  beforeKind(): void {
    if (this.holdsResult) this.log?.write?.();
    this.holdsResult = false;
  }

  whenDurable(intent: Intent): void {
    if (!this.log) return intent.begin();
    this.intents.push(intent);
    this.scheduleCommit();
  }

  /** The effects that wait at the gate. */
  get unsent(): Effect[] {
    return [...this.syncing, ...this.intents].filter(isWanted).map(({ effect }) => effect);
  }

  /** Called between inputs, so that a listener never runs in the middle of a step. */
  publish(): void {
    if (!this.committing && this.events.length > 0) this.tell(this.events.splice(0));
  }

  /** Resolves once everything is durable and told, or has failed to be. */
  async flush(): Promise<void> {
    while (this.committing) await this.committing;
    this.publish();
  }

  private tell(events: readonly (RunEvent | StreamEvent)[]): void {
    try {
      for (const event of events) this.listener?.(event);
    } catch (error) {
      this.onError(error);
    }
  }

  private scheduleCommit(): void {
    this.isDirty = true;
    this.committing ??= this.commit();
  }

  private async commit(): Promise<void> {
    try {
      do {
        // Waiting one turn lets a result and the intent that follows from it share a sync.
        await new Promise<void>((resolve) => this.world.defer(resolve));
        const { events, intents } = this;
        [this.events, this.intents, this.syncing, this.isDirty] = [[], [], intents, false];
        await this.log?.sync();
        this.tell(events);
        // Each leaves the list before it begins, in case it interrupts the run.
        for (let intent = intents.reverse().pop(); intent; intent = intents.pop()) {
          if (isWanted(intent)) intent.begin();
        }
      } while (this.isDirty);
    } catch (error) {
      this.onError(error);
      this.events = [];
    }
    this.committing = undefined;
  }
}
