/** Input past these is refused. They are set well above what real flows need. */
export const limits = {
  sourceBytes: 32 * 1024 * 1024,
  /** Of brackets, types, expressions and agents in a flow. */
  sourceDepth: 100,
  /** Characters of text in one message, plus eight for each value in it. */
  messageSize: 64 * 1024 * 1024,
  messageDepth: 200,
  /** Items of one `map`. */
  fanOut: 1_000_000,
  /** Items of all the maps inside one `map`, at any depth. */
  nestedFanOut: 4_000_000,
  /** Messages that the agents of one run hold at once. Each member of a scope that has started holds one. */
  openMessages: 1_100_000,
  /** Roughly the bytes that one expression builds, plus the values that it compares. */
  expressionWork: 256 * 1024 * 1024,
  /** Of an HTTP body once decompressed, a command's output, an MCP result or a model's answer. */
  responseBytes: 16 * 1024 * 1024,
} as const;

/** What the engine does where a flow does not say. The worst-case cost is computed from the same values. */
export const defaults = {
  maxTokens: 4096,
  /** Model turns of one `llm` that has tools. */
  maxTurns: 10,
  /** Tool calls that are run for one model turn; any more are answered with an error. */
  toolCallsPerTurn: 16,
  /** Further model calls after an answer of the wrong type. */
  repairs: 2,
  /** Further attempts at one effect after a transient failure. */
  retries: 3,
  mapConcurrency: 16,
  superviseRetries: 2,
} as const;
