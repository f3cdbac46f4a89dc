import type { FlowSpec } from "./spec.js";

/** What an imported flow brings with it in place of paths, which lead nowhere in a bundle. Keys are the spec's paths. */
export interface LinkedFiles {
  readonly modules?: Readonly<Record<string, () => Promise<Readonly<Record<string, unknown>>>>>;
  /** The text of each net. */
  readonly nets?: Readonly<Record<string, string>>;
  /** Imports `@ain/runtime/nets`, so that only the bundle of a flow that has a net holds the reducer. */
  readonly reducer?: () => Promise<unknown>;
}

/** The name of the registered symbol under which a spec holds them. They are no part of its JSON. */
export const LINKED_FILES = "ain.linkedFiles";

export function linkedFilesOf(spec: FlowSpec | undefined): LinkedFiles | undefined {
  return spec && Reflect.get(spec, Symbol.for(LINKED_FILES));
}
