/** Every token that a provider bills, however it reports them. */
import type { Usage } from "@ain/spec/model";

export interface Counts {
  readonly input?: unknown;
  readonly output?: unknown;
  readonly total?: unknown;
  readonly reasoning?: unknown;
  readonly read?: unknown;
  readonly written?: unknown;
  /** Anthropic leaves cached tokens out of the input. */
  readonly cacheApart?: boolean;
}

export interface OpenAiUsage {
  readonly [count: `${string}_tokens`]: unknown;
  readonly [details: `${string}_details`]: Readonly<Record<string, unknown>> | null | undefined;
}

/** Chat Completions and Responses name the same counts differently, and compatible servers add names of their own. */
export function openAiCounts(usage: OpenAiUsage): Counts {
  const cache = usage.prompt_tokens_details ?? usage.input_tokens_details;
  const output = usage.completion_tokens_details ?? usage.output_tokens_details;
  return {
    input: usage.prompt_tokens ?? usage.input_tokens,
    output: usage.completion_tokens ?? usage.output_tokens,
    total: usage.total_tokens,
    reasoning: output?.reasoning_tokens ?? usage.reasoning_tokens,
    read:
      cache?.cached_tokens ||
      usage.prompt_cache_hit_tokens ||
      usage.cache_read_input_tokens ||
      usage.cached_tokens,
    written: cache?.cache_write_tokens || cache?.cache_creation_tokens || usage.cache_creation_input_tokens,
  };
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
const countOf = (value: unknown): number => (isCount(value) ? value : 0);

/** No prompt is empty and no answer is free, so a zero there is a server's word for unknown. */
export function usageOf(counts: Counts, answered: boolean): Usage | undefined {
  const { input: stated, output: shown = counts.total === undefined ? undefined : 0 } = counts;
  if (!isCount(stated) || !isCount(shown)) return undefined;
  const [read, written, reasoning] = [
    countOf(counts.read),
    countOf(counts.written),
    countOf(counts.reasoning),
  ];
  const input = counts.cacheApart || read + written > stated ? stated + read + written : stated;
  // Gemini has its thinking only in the total, and xAI has it beside the output.
  const output = Math.max(reasoning > shown ? shown + reasoning : shown, countOf(counts.total) - input);
  if (input === 0 || (answered && output === 0)) return undefined;
  return {
    input_tokens: input,
    output_tokens: output,
    ...(read > 0 && { cache_read_tokens: read }),
    ...(written > 0 && { cache_write_tokens: written }),
  };
}
