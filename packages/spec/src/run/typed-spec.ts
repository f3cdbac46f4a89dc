import type { FlowSpec } from "../flow/spec.js";
import type { RunResult } from "./result.js";

/** What a flow asks of the program that runs it. */
export interface FlowTypes {
  readonly input: unknown;
  readonly kinds: object;
  /** The handlers, of which those that the flow cannot do without are required. */
  readonly effects: object;
  /** Any answer to one of its questions, or result of one of its writes. */
  readonly answer: unknown;
  /** Its agents, effects and approvals, as a test scripts them. */
  readonly parts?: object;
}

/**
 * A spec that TypeScript knows the options and outputs of. Any `FlowSpec` can be assigned to it, and
 * `typeDeclarations` writes the one that suits a flow.
 */
export interface TypedSpec<Options, Outputs, Types = undefined> extends FlowSpec {
  /** Never present in a value. */
  readonly "~types"?: { readonly options: Options; readonly outputs: Outputs; readonly flow: Types };
}

/** A spec as TypeScript sees an imported JSON file, with every literal widened. It is checked when it runs. */
export interface JsonSpec {
  readonly version: number;
  readonly main: string;
  readonly flows: readonly object[];
}

/** `any` has every key, and declares nothing. */
type Declared<Spec> = 0 extends 1 & Spec
  ? undefined
  : "~types" extends keyof Spec
    ? NonNullable<Spec["~types"]>
    : undefined;

/** Undefined for a spec that has no types. */
export type TypesOf<Spec> =
  Declared<Spec> extends { flow: infer Types extends FlowTypes } ? Types : undefined;

/** The options for running a spec, or `Otherwise` for a spec that has no types. */
export type OptionsFor<Spec, Otherwise> =
  Declared<Spec> extends { options: infer Options } ? Options : Otherwise;

export type ResultFor<Spec> =
  Declared<Spec> extends { outputs: infer Outputs }
    ? Omit<RunResult, "outputs"> & { readonly outputs: Outputs }
    : RunResult;
