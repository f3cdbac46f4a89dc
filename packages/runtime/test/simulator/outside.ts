import assert from "node:assert/strict";
import { mockCall } from "@ain/effects/mock";
import { costNanos, mockRates } from "@ain/spec/model";
import { Dice } from "../../../../test/support/dice.js";
import { sealOutcome } from "../../src/driver/handlers.js";

const prices = { read: 1e6, write: 2e6 };

/** An id without the restarts in it: a restarted member must not write again either. */
const placeOf = (id: string) =>
  id.replace(/(supervise|[am]\d|body)(\.\d+)?\/(\w+)\.\d+/g, (all, _scope, _visit, member) =>
    /^([am]\d|body|test|last|buyer|seller)$/.test(member) ? all : all.replace(/\.\d+$/, ""),
  );

export const answerTo = (id: string) => ({ n: new Dice(id).below(100) });

/** The servers that effects reach. They outlive every crash, and keep their own books. */
export class Outside {
  /** Effects whose result a listener has seen. */
  readonly finished = new Set<string>();
  readonly writes = new Map<string, unknown>();
  private readonly writePlaces = new Set<string>();
  private readonly faultsByKey = new Map<string, number>();
  billedNanos = 0;

  constructor(
    private readonly dice: Dice,
    private readonly faultPercent: number,
  ) {}

  /** The request arrives, or fails to, at once. Its outcome takes a while to come back. */
  receive(call) {
    assert(!this.finished.has(call.id), `the finished effect ${call.id} was repeated`);
    const faults = this.faultsByKey.get(call.key) ?? 0;
    const fault =
      faults < 2 && this.dice.percent(this.faultPercent)
        ? this.dice.pick(["busy", "lost", "dropped"])
        : undefined;
    if (fault) this.faultsByKey.set(call.key, faults + 1);
    const outcome = fault === "busy" || fault === "lost" ? undefined : this.serve(call);
    if (!fault) return sealOutcome(call, outcome);
    return {
      error: {
        code: "effect_failed",
        message: fault,
        transient: true,
        delivery: fault === "busy" ? "none" : "unknown",
      },
    };
  }

  private serve(call) {
    if (call.via === "llm") {
      const { outcome } = mockCall(call);
      this.billedNanos += costNanos(mockRates[call.request.model], outcome.usage);
      return outcome;
    }
    if (call.effect === "shaky" && new Dice(call.id).percent(35)) {
      return { error: { code: "effect_failed", message: "broken", delivery: "none" } };
    }
    this.billedNanos += prices[call.effect] ?? 0;
    const value = answerTo(`${call.effect} ${call.request.n}`);
    if (call.effect === "write") {
      assert(!this.writePlaces.has(placeOf(call.id)), `the write ${call.id} was sent twice`);
      this.writePlaces.add(placeOf(call.id));
      this.writes.set(call.id, value);
    }
    return { value };
  }
}
