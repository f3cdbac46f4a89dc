import type { Defaults } from "@ain/spec/model";

export const FORMAT_1_DEFAULTS: Defaults = {
  maxTokens: 4096,
  leastSharedTokens: 4096,
  maxTurns: 10,
  toolCallsPerTurn: 16,
  repairs: 2,
  lenient: false,
  retries: 3,
  outageMs: 0,
  mapConcurrency: 16,
  superviseRetries: 2,
  slice: 4096,
};
