import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import type { BatchHost } from "@ain/batch";
import { ainError } from "@ain/spec/model";
import writeFileAtomic from "write-file-atomic";
import type { Invocation } from "../command.js";
import { connectToWorkers, portable } from "../temporal/load.js";
import type { BatchFlags } from "./flags.js";

export async function temporalBatch(invocation: Invocation<BatchFlags>): Promise<BatchHost> {
  const { budget, rowBudget = [], namespace = "default" } = invocation.options;
  if (budget) {
    throw ainError("invalid_argument", "a batch on Temporal cannot hold one --budget for all its rows", {
      fix: `Limit each row, to its share of the total: \`${invocation.again({
        budget: undefined,
        rowBudget: [...rowBudget, ...budget.map((limit) => limit.replace(/=.*/s, "=<amount for one row>"))],
      })}\`.`,
    });
  }
  const client = await connectToWorkers(invocation);
  return {
    name: `temporal ${namespace}`,
    async *stream(items, { folder = ".", baseDir = ".", ...options } = {}) {
      yield* client.batch(items, {
        ...options,
        baseDir: portable(baseDir),
        batchId: await batchIdIn(folder),
      });
    },
  };
}

/** It is on disk before any row starts, so that the same command again finds the rows' runs. */
async function batchIdIn(folder: string): Promise<string> {
  const path = join(folder, "temporal-batch-id");
  fs.mkdirSync(folder, { recursive: true });
  if (!fs.existsSync(path)) await writeFileAtomic(path, randomUUID());
  return fs.readFileSync(path, "utf8").trim();
}
