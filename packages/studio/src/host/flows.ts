/** The flows that the page shows, each deployed to the app as soon as it checks clean. */
import { modelsOf, type WorstCase, worstCase } from "@ain/check";
import { createOutside, modelNames } from "@ain/effects";
import type { AppOptions } from "@ain/server";
import type { Operator } from "@ain/server/operator";
import { CodedError, type FlowSpec, fieldOf } from "@ain/spec/model";
import type { FlowDetail, FlowSummary } from "../protocol.js";

/** In a mocked run, a question would get a made-up answer. One that cannot be asked waits in the inbox. */
const leaveToInbox = (): Promise<never> => Promise.reject(new Error("the question waits in the inbox"));

export class Flows {
  private readonly details = new Map<string, FlowDetail>();
  private version = Date.now();

  constructor(
    private readonly operator: Operator,
    private readonly options: Pick<AppOptions, "models" | "prices" | "env">,
  ) {}

  get(name: string): FlowDetail | undefined {
    return this.details.get(name);
  }

  summaries(): FlowSummary[] {
    return Array.from(this.details.values(), ({ name, version, errors, isChat }) => ({
      ...{ name, version, errors, isChat },
    })).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** The app keeps the flow, so that its runs can still end. */
  remove(name: string): void {
    this.details.delete(name);
  }

  async deploy(name: string, spec: FlowSpec, baseDir: string | undefined): Promise<void> {
    await this.operator.deploy(name, spec, { baseDir, ask: leaveToInbox });
  }

  /** With no `spec`, the last one that checked clean stays on show. */
  async show(
    name: string,
    spec: FlowSpec | undefined,
    diagnostics: FlowDetail["diagnostics"] = [],
  ): Promise<void> {
    const runnable = spec && {
      spec,
      isChat: this.operator.hasMemory(name),
      worstCase: await this.worstCaseOf(spec),
      refusal: await this.operator.preflight(name).then(() => undefined, refusalOf),
    };
    const errors = diagnostics.filter(({ severity }) => severity === "error").length;
    const before = this.details.get(name) ?? { isChat: false };
    this.details.set(name, { ...before, ...runnable, name, diagnostics, errors, version: ++this.version });
  }

  /** At the prices of the models that a real run would call. */
  private async worstCaseOf(spec: FlowSpec): Promise<WorstCase> {
    const { models, prices, env } = this.options;
    const outside = createOutside({ models, prices, env });
    const renamed = modelNames({ models });
    const priced = modelsOf(spec).map(async (model) => [
      model,
      await outside.price(fieldOf(renamed, model) ?? model),
    ]);
    return worstCase(spec, { prices: Object.fromEntries(await Promise.all(priced)) });
  }
}

function refusalOf(error: unknown): FlowDetail["refusal"] {
  if (!(error instanceof CodedError)) throw error;
  const { flags } = error.details;
  return { ...error.toJSON(), flags: Array.isArray(flags) ? flags : [] };
}
