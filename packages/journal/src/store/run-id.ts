import { ainError } from "@ain/spec/model";

const LONGEST_RUN_ID = 200;

/** Every store takes the same ids, so a run can move from one to another. */
export function checkedRunId(runId: string): string {
  if (typeof runId !== "string" || !/^[^\p{Cc}\p{Cs}]+$/u.test(runId) || runId.length > LONGEST_RUN_ID) {
    throw ainError(
      "invalid_argument",
      `A run id is 1 to ${LONGEST_RUN_ID} characters, with no control characters.`,
      {
        fix: "Choose another run id.",
      },
    );
  }
  return runId;
}
