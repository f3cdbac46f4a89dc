import { isList, type Json } from "../values/json.js";
import type { Rates } from "./money.js";

/** Gives a list of numbers for a text, and a list of such lists for a list of texts. */
export interface EmbedRequest {
  readonly model: string;
  /** The flow's name for a model that the run's `models` renamed. */
  readonly alias?: string;
  readonly text: string | readonly string[];
  readonly dimensions?: number;
  readonly retries?: number;
  readonly price?: Rates;
}

/** Why a value is not the answer to a request, if it is not. */
export function embeddingProblem(value: Json, { text, dimensions }: EmbedRequest): string | undefined {
  const [vectors, wanted] = typeof text === "string" ? [[value], 1] : [value, text.length];
  if (!isList(vectors) || vectors.length !== wanted)
    return `${isList(vectors) ? vectors.length : "no"} embeddings came for ${wanted} texts`;
  for (const vector of vectors) {
    if (!isList(vector) || vector.length === 0 || !vector.every((each) => Number.isFinite(each)))
      return "an embedding is not a list of numbers";
    const length = dimensions ?? (vectors[0] as Json[]).length;
    if (vector.length !== length)
      return `an embedding has ${vector.length} dimensions, and should have ${length}`;
  }
  return undefined;
}
