export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs what a reader wrote. Its faults are theirs to see, and must not take the page down. */
export function attempt<T>(action: () => T): { value?: T; problem?: string } {
  try {
    return { value: action() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
