/**
 * OpenTelemetry for a run: `run(spec, { onEvent: traceRun() })`.
 * Nothing else imports this entry point, so `@opentelemetry/api` is needed only by those who do.
 */
import { isStreamEvent, type RunEvent, type StreamEvent } from "@ain/spec/model";
import { context, type Tracer, trace } from "@opentelemetry/api";
import { RunSpans } from "./telemetry/run-spans.js";

export interface TraceOptions {
  /** The global provider's by default. */
  readonly tracer?: Tracer;
  /** Also records prompts, answers, tool arguments and the text of errors. */
  readonly recordContent?: boolean;
}

/** A listener that makes spans under the caller's active one. It serves one run at a time. */
export function traceRun(options: TraceOptions = {}): (event: RunEvent | StreamEvent) => void {
  const { tracer = trace.getTracer("@ain/runtime"), recordContent = false } = options;
  const callers = context.active();
  let spans: RunSpans | undefined;
  return (event) => {
    if (event.type === "start" || event.type === "resume") {
      spans?.abandon(event.at);
      const parent = trace.getSpan(callers) ? callers : context.active();
      spans = new RunSpans(event, { tracer, recordContent, parent });
    } else if (spans?.isRecording && !isStreamEvent(event)) {
      spans.take(event);
    }
  };
}
