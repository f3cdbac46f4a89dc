import {
  agentOf,
  type CancelEvent,
  type Charge,
  type EffectEvent,
  type ErrorEvent,
  type FailEvent,
  type FinishEvent,
  type ResultEvent,
  type ResumeEvent,
  type RunEvent,
  type SendEvent,
  type StartEvent,
  type TrimEvent,
} from "@ain/spec/model";
import { type Context, type Span, SpanStatusCode, type Tracer, trace } from "@opentelemetry/api";
import {
  agentPlan,
  chargeAttributes,
  effectPlan,
  finishAttributes,
  resultAttributes,
  runPlan,
  type SpanPlan,
} from "./conventions.js";

interface Settings {
  readonly tracer: Tracer;
  readonly recordContent: boolean;
  readonly parent: Context;
}

/** The run, a visit to an agent, or an effect, while its span is open. */
interface Place {
  readonly id: string;
  readonly span: Span;
  readonly began: number;
  readonly parent?: Place;
  readonly children: Set<Place>;
  /** For each token inside that is on its way to an agent, when it was sent. */
  readonly handovers: Map<string, number>;
  readonly charges: Charge[];
  intent?: EffectEvent;
}

const RUN = "run";

/** `0/map/3/read:0` is in `0/map/3/read`, that is in `0/map`, and that is in the run. */
function parentIdOf(id: string): string {
  const parent = id.replace(/(?::\d+)+$|(?:(?:^|[/:])\d+)?\/[^/:]+$/, "");
  return parent === "" || parent === id ? RUN : parent;
}

/** What the visits of one token to the agents of one flow have in common. */
const tokenOf = (id: string): string => id.slice(0, id.lastIndexOf("/"));

/** The spans of one stretch of a run: from a start or a resume to the next finish. Times come from the events. */
export class RunSpans {
  readonly #settings: Settings;
  readonly #open = new Map<string, Place>();
  readonly #run: Place;
  /** An agent that has answered, while the cancellations that follow from that are still to come. */
  #closing: { readonly place: Place; readonly at: number } | undefined;

  constructor(opening: StartEvent | ResumeEvent, settings: Settings) {
    this.#settings = settings;
    this.#run = this.#begin(RUN, runPlan(opening), opening.at);
  }

  /** False with no SDK, in a trace that was not sampled, and once the run has finished. */
  get isRecording(): boolean {
    return this.#run.span.isRecording();
  }

  take(event: RunEvent): void {
    if (this.#closing && event.type !== "cancel") {
      this.#end(this.#closing.place, this.#closing.at);
      this.#closing = undefined;
    }
    if (event.type === "effect") this.#attempt(event);
    else if (event.type === "result" || event.type === "error" || event.type === "cancel")
      this.#settle(event);
    else if (event.type === "send" || event.type === "fail") this.#answer(event);
    else if (event.type === "finish") this.#finish(event);
    else if (event.type === "trim") this.#trim(event);
    else if (event.type === "timer")
      this.#visit(event.id, event.at).span.addEvent(`ain.${event.purpose}`, new Date(event.at));
  }

  /** For a stretch that ended with no finish. */
  abandon(at: number): void {
    if (this.#open.has(RUN)) this.#end(this.#run, at, "interrupted");
  }

  #trim({ id, at, to_fit, left_out, cut }: TrimEvent): void {
    const attributes = { "ain.to_fit": to_fit, "ain.left_out": left_out, "ain.cut": cut };
    this.#visit(parentIdOf(id), at).span.addEvent("ain.trim", attributes, new Date(at));
  }

  #begin(id: string, { name, kind, attributes }: SpanPlan, began: number, parent?: Place): Place {
    const { tracer, parent: callers } = this.#settings;
    const within = parent ? trace.setSpan(callers, parent.span) : callers;
    const span = tracer.startSpan(name, { kind, attributes, startTime: new Date(began) }, within);
    const place: Place = { id, span, began, parent, children: new Set(), handovers: new Map(), charges: [] };
    parent?.children.add(place);
    this.#open.set(id, place);
    return place;
  }

  /** No event marks a delivery, so a visit's span is opened by its first event, and dated from the send before. */
  #visit(id: string, at: number, answeredByHost = false): Place {
    const open = this.#open.get(id);
    if (open) return open;
    const parent = this.#visit(parentIdOf(id), at, answeredByHost);
    const began = parent.handovers.get(tokenOf(id)) ?? (answeredByHost ? parent.began : at);
    parent.handovers.delete(tokenOf(id));
    return this.#begin(id, agentPlan(agentOf(id), id), began, parent);
  }

  #end(place: Place, at: number, outcome?: string, ofChildren = outcome ?? "cancelled"): void {
    for (const child of place.children) this.#end(child, at, ofChildren);
    if (outcome) place.span.setAttribute("ain.outcome", outcome);
    if (place.charges.length > 0) place.span.setAttributes(chargeAttributes(place.charges));
    place.span.end(new Date(at));
    place.parent?.children.delete(place);
    this.#open.delete(place.id);
  }

  /** An error's message can quote a prompt or an answer, so it counts as content. */
  #markFailed({ span }: Place, { code, message }: { code: string; message: string }): void {
    span.setAttribute("error.type", code);
    span.setStatus({ code: SpanStatusCode.ERROR, message: this.#settings.recordContent ? message : code });
  }

  #attempt(intent: EffectEvent): void {
    const { id, at, attempt = 1 } = intent;
    const place =
      this.#open.get(id) ??
      this.#begin(id, effectPlan(intent, this.#settings.recordContent), at, this.#visit(parentIdOf(id), at));
    place.intent = intent;
    place.span.setAttribute("ain.effect.attempts", attempt);
  }

  #settle(event: ResultEvent | ErrorEvent | CancelEvent): void {
    const { id, at } = event;
    const place = this.#open.get(id);
    if (!place?.intent) {
      // An earlier process began this effect.
      const attributes = { "ain.id": id, ...chargeAttributes([event]) };
      this.#visit(parentIdOf(id), at).span.addEvent(`ain.${event.type}`, attributes, new Date(at));
      return;
    }
    place.charges.push(event);
    if (event.type === "result") {
      place.span.setAttributes(resultAttributes(place.intent, event.value, this.#settings.recordContent));
      this.#end(place, at);
    } else if (event.type === "error" && event.retry_at !== undefined) {
      place.span.addEvent("ain.attempt_failed", { "error.type": event.error.code }, new Date(at));
    } else {
      if (event.type === "error") this.#markFailed(place, event.error);
      const cancelled = event.type === "cancel" ? "cancelled" : undefined;
      this.#end(place, at, event.in_doubt ? "in_doubt" : cancelled);
    }
  }

  #answer(event: SendEvent | FailEvent): void {
    const place = this.#visit(event.id, event.at, event.host);
    if (event.type === "fail") this.#markFailed(place, event.error);
    else place.span.setAttribute("ain.port", event.port);
    if (event.type === "send" && event.to !== undefined)
      place.parent?.handovers.set(tokenOf(event.id), event.at);
    if (place.children.size > 0) this.#closing = { place, at: event.at };
    else this.#end(place, event.at);
  }

  #finish(event: FinishEvent): void {
    this.#run.span.setAttributes(finishAttributes(event));
    if (event.error) this.#markFailed(this.#run, event.error);
    this.#end(this.#run, event.at, undefined, event.status === "waiting" ? "waiting" : "interrupted");
  }
}
