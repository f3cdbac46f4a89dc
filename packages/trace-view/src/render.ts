import { ainError, type FlowSpec, type RunEvent } from "@ain/spec/model";
import { documentOf } from "./document.js";
import { createEmbedder } from "./embedding.js";
import { startOf } from "./run/start.js";

/** Half of the longest string that Node or a browser can hold. */
const MOST_CHARACTERS = 256 * 1024 * 1024;

/** An edited trace may hold anything, and the page would open blank. */
async function refuseMisshapen(spec: FlowSpec): Promise<void> {
  const { checkSpec } = await import("@ain/check");
  const problem = checkSpec(spec).problems.find(({ code }) => code === "E-SPEC");
  if (!problem) return;
  throw ainError("journal_corrupt", `The run's flow is not a FlowSpec: ${problem.message}`, {
    fix: "Restore the file from a copy.",
  });
}

/** One HTML file that shows a run, finished or not. It takes a trace's events, or a journal's batches. */
export async function renderTraceView(
  events: Iterable<RunEvent> | AsyncIterable<readonly RunEvent[]>,
): Promise<string> {
  const embed = createEmbedder();
  let text = "";
  let spec: FlowSpec | undefined;
  let status = "unfinished";
  for await (const batch of Symbol.asyncIterator in events ? events : [events]) {
    for (const event of batch) {
      spec ??= startOf(event).spec;
      if (event.type === "resume" && event.migrate) spec = event.migrate.spec;
      status = event.type === "finish" ? event.status : "unfinished";
      text += embed(event);
      if (text.length > MOST_CHARACTERS) {
        throw ainError(
          "invalid_argument",
          "This run holds over 256 MB of events, which is too much for one page.",
          {
            fix: "Read the journal itself, or render only its first events.",
          },
        );
      }
    }
  }
  spec ??= startOf(undefined).spec;
  await refuseMisshapen(spec);
  const { script } = await import("./generated/script.js");
  return documentOf(`${spec.main} · ${status} · Ainet Flow`, text, script);
}
