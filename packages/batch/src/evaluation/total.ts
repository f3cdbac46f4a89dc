/** An evaluation's one budget. It is a batch's total, kept until the evaluation has run to its end. */
import fs from "node:fs";
import { Total } from "@ain/runtime/host";
import { ainError, type Budget, type RunError } from "@ain/spec/model";

export class EvaluationTotal extends Total {
  /** Undefined if there is no limit, and never was one. */
  static async begin(folder: string, budget: Budget): Promise<EvaluationTotal | undefined> {
    if (Object.keys(budget).length === 0 && !fs.existsSync(folder)) return undefined;
    await (await Total.open(folder, budget)).log.close();
    const total = new EvaluationTotal(folder);
    // This process holds the cache's lock, so whatever is held is a dead process's.
    total.bookLost(() => true);
    total.log.append({ type: "open", budget, spent: { nanos: 0 } });
    return total;
  }

  /** Its runs have no journals to show that they are alive, and all are this process's. */
  override bookAbandoned(): void {}

  /** `share` is the part of the trials that ended within it. */
  exhaustion(share: number): RunError | undefined {
    const budget = this.state.exhaustion()?.budget;
    if (!budget) return undefined;
    const { limit, value, needed } = budget;
    const message = `the evaluation's budget has ${limit} ${value}, and the next call does not fit; the cases that are left count as failed`;
    const fix = "Run the evaluation again with a larger `budget`. It pays only for what is left.";
    const forAll = share > 0 ? value / share + Math.max(needed - value, 0) : needed;
    return {
      ...ainError("budget_exceeded", message, { fix }).toJSON(),
      budget: { limit, value, needed: forAll },
    };
  }

  async close(isFinished: boolean): Promise<void> {
    await this.log.close();
    if (isFinished) fs.rmSync(this.folder, { recursive: true });
  }
}
