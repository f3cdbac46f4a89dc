/** The flows of this process, and whether a stored run may call its handlers. */
import type { HostOptions } from "@ain/runtime";
import { type Plan, planOf, sha256 } from "@ain/runtime/host";
import { canonicalJson, type FlowSpec, type Json, type Type, typeSchema } from "@ain/spec/model";
import type { Deploy } from "./record.js";

export interface DeployedFlow {
  readonly spec: FlowSpec;
  readonly plan: Plan;
  readonly deploy: Deploy;
  /** For its runs, on top of the app's. */
  readonly options?: Pick<HostOptions, "baseDir" | "ask">;
}

const digestOf = (value: unknown): string =>
  sha256(canonicalJson(JSON.parse(JSON.stringify(value)) as Json)).slice(0, 12);

/** Descriptions are for models and people, and change nothing that a handler is given. */
function contractOf(spec: FlowSpec, types: readonly (Type | undefined)[], more: unknown): string {
  const schemas = types.map((type) => typeSchema(type ?? "any", spec));
  const bare = JSON.stringify(schemas, (key, value) =>
    key === "description" && typeof value === "string" ? undefined : value,
  );
  return digestOf([JSON.parse(bare), more]);
}

export async function deployed(spec: FlowSpec, at: number): Promise<DeployedFlow> {
  const plan = await planOf(spec);
  const effects = (spec.effects ?? []).filter(({ via }) => via === undefined || via === "module");
  const handlers = Object.fromEntries([
    ...effects.map((effect) => [
      effect.name,
      contractOf(spec, [effect.in, effect.out], [effect.idempotent, effect.args, effect.approve]),
    ]),
    ...(spec.kinds ?? []).map(({ name, in: input, ports = [], module }) => [
      name,
      contractOf(spec, [input, ...ports.map(({ type }) => type)], [ports.map((port) => port.name), module]),
    ]),
  ]);
  return { spec, plan, deploy: { flow: digestOf(spec), handlers, at } };
}

/** Whether the run's flow declares every handler as the deployed one does. */
export function hasSameHandlers(run: Deploy | undefined, { handlers }: Deploy): boolean {
  return (
    run !== undefined && Object.entries(run.handlers).every(([name, digest]) => handlers[name] === digest)
  );
}
