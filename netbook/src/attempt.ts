import { thrownMessage } from "@ain/spec/model";

/** Runs what a reader wrote. Its faults are theirs to see, and must not take the page down. */
export function attempt<T>(action: () => T): { value?: T; problem?: string } {
  try {
    return { value: action() };
  } catch (error) {
    return { problem: thrownMessage(error) };
  }
}
