/** Decides which timer or simulated outcome comes next, and keeps the clock that they share. */
import { isWanted } from "../engine/effects/effect.js";
import type { Effect } from "../engine/state/effect.js";
import type { Run } from "../engine/state/run.js";
import type { Timer } from "../engine/state/timer.js";
import { Agenda } from "./agenda.js";
import type { Simulated, World } from "./world.js";

export interface Arrival extends Simulated {
  readonly effect: Effect;
  readonly attempt: number;
}

interface Alarm {
  readonly timer: Timer;
  /** By the real clock. Under virtual time it rescues a run from a kind that never answers. */
  readonly realDue: number;
}

export type Due = { readonly at: number } & ({ readonly timer: Timer } | { readonly arrival: Arrival });

/** What else the run is doing: real work, pure steps, a question for `ask`, nothing, or nothing while it is held. */
export type Activity = "working" | "stepping" | "asking" | "idle" | "held";

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Under virtual time, how long a kind may compute before it stops holding other branches' sleeps back. */
const PATIENCE_MS = 1000;

export class Schedule {
  private readonly alarms: Agenda<Alarm>;
  private readonly arrivals = new Agenda<Arrival>(isWanted);
  /** How far mocks have moved the run's clock ahead of the real one. */
  skew = 0;
  private watched: Alarm | undefined;
  private cancelWatch: (() => void) | undefined;

  constructor(
    private readonly run: Run,
    private readonly world: World,
    private readonly onAlarm: () => void,
  ) {
    this.alarms = new Agenda(({ timer }) => timer.owner.timer === timer);
  }

  addTimer(timer: Timer): void {
    const isGuard = timer.purpose === "timeout" || timer.purpose === "budget";
    const patience = Math.max(timer.due - this.run.now, isGuard ? 0 : PATIENCE_MS);
    this.alarms.add(timer.due, { timer, realDue: this.world.now() + patience });
  }

  addArrival(arrival: Arrival): void {
    this.arrivals.add(this.run.now + arrival.latency_ms, arrival);
  }

  get hasArrivals(): boolean {
    return this.arrivals.peek() !== undefined;
  }

  /** The earliest timer that is due by the run's own clock. */
  expired(): Timer | undefined {
    const alarm = this.alarms.peek();
    return alarm && alarm.due <= this.run.now ? alarm.item.timer : undefined;
  }

  private realDue({ timer, realDue }: Alarm): number {
    return this.world.virtualTime ? realDue : timer.due - this.skew;
  }

  /** Virtual time jumps only while nothing real is going on, so that a mock run always takes one course. */
  next(activity: Activity, now: number): Due | undefined {
    const { virtualTime } = this.world;
    const [alarm, arrival] = [this.alarms.peek(), this.arrivals.peek()];
    const first = arrival && (!alarm || arrival.due <= alarm.due) ? arrival : alarm;
    if (!first || first.due === Infinity) return undefined;
    const due = (at: number, item: Alarm | Arrival): Due =>
      "timer" in item ? { at, timer: item.timer } : { at, arrival: item };

    if (activity === "stepping") return first.due <= now ? due(now, first.item) : undefined;
    // In a mock run a question or an approval stays open only for a real person, who has real time.
    const skipsWait = virtualTime && activity === "idle" && alarm?.item.timer.purpose !== "expiry";
    const mayJump = activity !== "working" && (arrival !== undefined || skipsWait);
    if (mayJump) {
      this.skew = Math.max(this.skew, first.due - this.world.now());
      return due(first.due, first.item);
    }
    if (alarm && this.realDue(alarm.item) <= this.world.now())
      return due(Math.max(now, first.due), first.item);
    // Beside real work a mock answers at once, since a slow branch must delay no other.
    return arrival && !virtualTime ? due(now, arrival.item) : undefined;
  }

  /** Keeps one real timer set, for the earliest alarm. */
  watch(): void {
    const alarm = this.alarms.peek()?.item;
    if (alarm === this.watched) return;
    this.unwatch();
    this.watched = alarm;
    if (!alarm) return;
    const delay = Math.min(Math.max(this.realDue(alarm) - this.world.now(), 0), LONGEST_TIMER_MS);
    this.cancelWatch = this.world.setTimer(delay, () => {
      this.watched = this.cancelWatch = undefined;
      this.onAlarm();
    });
  }

  unwatch(): void {
    this.cancelWatch?.();
    this.watched = this.cancelWatch = undefined;
  }
}
