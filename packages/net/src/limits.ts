/** Input past these is refused. */
export const netLimits = {
  sourceCharacters: 512 * 1024,
  /** Auxiliary ports of one cell. */
  ports: 100,
  /** Terms in one branch of a rule. `net main` may have any number. */
  ruleTerms: 2000,
  /** Operators inside one another in an expression. */
  expressionDepth: 100,
  workers: 64,
  memoryMb: 4096,
} as const;

export const netDefaults = { maxInteractions: 2_000_000_000, maxMemoryMb: 1024 } as const;
