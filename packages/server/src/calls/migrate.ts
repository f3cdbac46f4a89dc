import { resume } from "@ain/runtime";
import { CodedError, type RunError } from "@ain/spec/model";
import pMap from "p-map";
import type { Row } from "../db/table.js";
import { hasSameHandlers } from "../runs/deploys.js";
import { Handle } from "../runs/handle.js";
import type { AppStatus, RunDoc } from "../runs/record.js";
import { isUnstarted } from "../threads/writes.js";
import { isMishap } from "../work/session.js";
import type { Core } from "./core.js";
import { allRunRows } from "./lists.js";

export interface RunMigration {
  readonly run_id: string;
  readonly flow: string;
  readonly status: AppStatus;
  /** Its flow declares a handler otherwise than the deployed one does, so it can go on only if it is migrated. */
  readonly needed: boolean;
  readonly fits: boolean;
  readonly error?: RunError;
}

export interface MigrationReport {
  /** No run is, or would be, held. */
  readonly ok: boolean;
  /** The unfinished runs that follow another flow than the deployed one. */
  readonly runs: readonly RunMigration[];
}

async function examine({ services }: Core, { id, doc }: Row<RunDoc>): Promise<RunMigration | undefined> {
  const flow = services.flows.get(doc.flow);
  if (!flow || doc.deploy?.flow === flow.deploy.flow) return undefined;
  const found = {
    run_id: id,
    flow: doc.flow,
    status: doc.status,
    needed: !hasSameHandlers(doc.deploy, flow.deploy),
  };
  try {
    await resume({ store: services.journals, runId: id }, { spec: flow.spec, migrate: true, dryRun: true });
    return { ...found, fits: true };
  } catch (error) {
    if (isUnstarted(error)) return doc.status === "held" ? { ...found, fits: true } : undefined;
    if (!(error instanceof CodedError) || isMishap(error.code)) throw error;
    return { ...found, fits: false, error: error.toJSON() };
  }
}

/** A failed run is left as it is, since to migrate it is to retry it. */
export async function migrateRuns(
  core: Core,
  status: readonly AppStatus[],
  dryRun: boolean,
): Promise<MigrationReport> {
  const runs: RunMigration[] = [];
  for await (const rows of allRunRows(core, {}, { status })) {
    const examined = await pMap(rows, (row) => examine(core, row), { concurrency: 16 });
    runs.push(...examined.filter((run) => run !== undefined));
  }
  if (!dryRun)
    await pMap(
      runs,
      (run) => (run.fits || (run.needed && run.status !== "held") ? move(core, run) : undefined),
      { concurrency: 16 },
    );
  return { ok: runs.every(({ fits, needed }) => fits || !needed), runs };
}

async function move({ worker, services }: Core, { run_id, status }: RunMigration): Promise<void> {
  const row = await worker.wake(run_id, (doc) =>
    doc.status === status
      ? { status: "running", updatedAt: Date.now(), orders: { ...doc.orders, migrate: true } }
      : undefined,
  );
  if (row && status !== "running") await new Handle(run_id, async () => services).result();
}
