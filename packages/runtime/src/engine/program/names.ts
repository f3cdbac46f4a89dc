import { constantNames, type FlowSpec, type Json, type Lookup, type Names } from "@ain/spec/model";

/** Names, and which of them are the flow's own text as opposed to data. */
export interface FlowNames<Scope> extends Names<Scope> {
  isConstant(name: string): boolean;
}

export function withConstants<Scope>(
  spec: FlowSpec,
  local: (name: string) => Lookup<Scope> | undefined,
): FlowNames<Scope> {
  return {
    name: (name) => local(name) ?? constantNames(spec).name(name),
    isConstant: (name) => !local(name),
  };
}

/** What an effect's declaration can read: `msg` is its input. */
export function declarationNames(spec: FlowSpec): FlowNames<Json> {
  return withConstants<Json>(spec, (name) => (name === "msg" ? (input) => input : undefined));
}
