/** The options of a flow that has declarations. Nothing here exists at run time. */
import type { FlowTypes, TypesOf } from "@ain/spec";
import type { Asker, Tool } from "./driver/user-code.js";
import type { ResumeOptions, RunOptions } from "./options.js";

/** A field that may be left out only if nothing in it is required. */
type Field<Name extends string, Value> = object extends Value
  ? { readonly [Key in Name]?: Value }
  : { readonly [Key in Name]: Value };

/** A schema gives its tool a copy, so the tool may declare its lists as mutable. */
type Copy<Value> = Value extends object ? { -readonly [Key in keyof Value]: Copy<Value[Key]> } : Value;

/** For each of these functions, itself or a tool that does the same. */
export type HandlersOf<Effects> = {
  readonly [Name in keyof Effects]: NonNullable<Effects[Name]> extends (
    args: infer Args,
    context: never,
  ) => infer Result
    ? Effects[Name] | Tool<Copy<Args>, Awaited<Result>>
    : never;
};

/** The caller's own code. Mocks stand in for handlers, but not for kinds. */
export type Supplied<Types extends Pick<FlowTypes, "kinds" | "effects">> = Field<"kinds", Types["kinds"]> &
  (
    | ({ readonly mock?: boolean } & Field<"effects", Types["effects"]>)
    | { readonly mock: true; readonly effects?: Partial<Types["effects"]> }
  );

type Shared<Types extends FlowTypes> = Supplied<Types> & {
  readonly ask?: (...asked: Parameters<Asker>) => Promise<Types["answer"]>;
};

type Replaced = "input" | "kinds" | "effects" | "mock" | "ask" | "answers" | "spec";

export type RunOptionsOf<Types extends FlowTypes> = Omit<RunOptions, Replaced> &
  Shared<Types> &
  ([Types["input"]] extends [never] ? { readonly input?: never } : { readonly input: Types["input"] });

export type ResumeOptionsFor<Spec> = { readonly spec?: Spec } & (TypesOf<Spec> extends FlowTypes
  ? Omit<ResumeOptions, Replaced> &
      (Shared<TypesOf<Spec>> | { readonly dryRun: true }) & {
        readonly answers?: Readonly<Record<string, AnswerFor<Spec>>>;
      }
  : Omit<ResumeOptions, "spec">);

export type InputFor<Spec> = TypesOf<Spec> extends FlowTypes ? TypesOf<Spec>["input"] : unknown;

/** An answer to one of the flow's questions, or the result of one of its writes. */
export type AnswerFor<Spec> = TypesOf<Spec> extends FlowTypes ? TypesOf<Spec>["answer"] : unknown;
