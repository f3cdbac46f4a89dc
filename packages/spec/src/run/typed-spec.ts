import type { FlowSpec } from "../flow/spec.js";
import type { RunResult } from "./result.js";

/**
 * A spec that TypeScript knows the options and outputs of. Any `FlowSpec` can be assigned to it, and
 * `typeDeclarations` writes the one that suits a flow.
 */
export interface TypedSpec<Options, Outputs> extends FlowSpec {
  /** Never present in a value. */
  readonly "~types"?: { readonly options: Options; readonly outputs: Outputs };
}

type TypesOf<Spec> = "~types" extends keyof Spec ? NonNullable<Spec["~types"]> : undefined;

/** The options for running a spec, or `Otherwise` for a spec that has no types. */
export type OptionsFor<Spec, Otherwise> =
  TypesOf<Spec> extends { options: infer Options } ? Options : Otherwise;

export type ResultFor<Spec> =
  TypesOf<Spec> extends { outputs: infer Outputs }
    ? Omit<RunResult, "outputs"> & { readonly outputs: Outputs }
    : RunResult;
