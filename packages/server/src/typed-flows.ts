/** An app's types, from the declarations of its flows. Nothing here exists at run time. */
import type { AnswerFor, InputFor, JsonSpec, ResultFor, Supplied } from "@ain/runtime";
import type { FlowSpec, FlowTypes, TypesOf } from "@ain/spec";
import type { AppEffectHandler, AppOptions, StartOptions } from "./options.js";

type WithContext<Handler, Context> = Handler extends (args: infer Args, call: never) => infer Result
  ? (args: Args, call: Parameters<AppEffectHandler<Context>>[1]) => Result
  : Handler;

type HandlersIn<Effects, Context> = { [Name in keyof Effects]: WithContext<Effects[Name], Context> };

type NeedsOf<Spec, Context> =
  TypesOf<Spec> extends FlowTypes
    ? { kinds: TypesOf<Spec>["kinds"]; effects: HandlersIn<TypesOf<Spec>["effects"], Context> }
    : {
        kinds: Partial<AppOptions["kinds"] & object>;
        effects: Partial<AppOptions<never, Context>["effects"] & object>;
      };

/** The flows share one set of kinds and handlers, which must suit them all. */
type NeedsOfAll<Flows, Context> = {
  [Name in keyof Flows]: (needs: NeedsOf<Flows[Name], Context>) => void;
}[keyof Flows] extends (needs: infer All extends Pick<FlowTypes, "kinds" | "effects">) => void
  ? All
  : never;

export type AppOptionsFor<Flows extends Record<string, JsonSpec>, Context> = Omit<
  AppOptions<never, Context>,
  "flows" | "kinds" | "effects" | "mock"
> & { readonly flows: Flows } & Supplied<NeedsOfAll<Flows, NoInfer<Context>>>;

/** An imported JSON file is a `FlowSpec` once it has been checked. */
export type Checked<Flows> = { [Name in keyof Flows]: Flows[Name] extends FlowSpec ? Flows[Name] : FlowSpec };

export type StartArguments<Spec> = [InputFor<Spec>] extends [never]
  ? [input?: undefined, options?: StartOptions]
  : unknown extends InputFor<Spec>
    ? [input?: unknown, options?: StartOptions]
    : [input: InputFor<Spec>, options?: StartOptions];

/** An id does not show which flow its run is of. */
export type AnyResult<Flows> = { [Name in keyof Flows]: ResultFor<Flows[Name]> }[keyof Flows];

export type AnyAnswer<Flows> = { [Name in keyof Flows]: AnswerFor<Flows[Name]> }[keyof Flows];
