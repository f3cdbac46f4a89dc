/** What a run and the threads of its `module` kinds say to each other. A job is one message to one kind. */
import type { OutsideOptions } from "@ain/effects";
import type { KindSpec } from "@ain/spec/model";
import type { Asked, KindEnd, KindInput } from "../driver/kind-runner.js";
import type { CallResult } from "../driver/relayed-kind.js";

export interface KindSetup extends Pick<OutsideOptions, "allow" | "baseDir"> {
  readonly kinds: readonly KindSpec[];
}

export type KindOrder =
  | { readonly type: "job"; readonly id: number; readonly kind: string; readonly input: KindInput }
  | { readonly type: "result"; readonly id: number; readonly call: number; readonly result: CallResult }
  | { readonly type: "abort"; readonly id: number }
  | { readonly type: "close" };

export type KindReport =
  | { readonly type: "free" }
  | { readonly type: "perform"; readonly id: number; readonly call: number; readonly asked: Asked }
  | { readonly type: "end"; readonly id: number; readonly end: KindEnd };
