/** A kind that runs away from its run, on a thread or a Temporal worker. What crosses between the two is plain data. */
import { frozen, type Json, jsonEqual } from "@ain/spec/model";
import { AgentError, type Failure } from "../engine/failure.js";
import { type Asked, type KindClock, type KindEnd, type KindInput, KindRunner } from "./kind-runner.js";
import { thrownFailure } from "./thrown.js";
import type { KindContext, PortAnswer } from "./user-code.js";

export type CallResult = { readonly value: Json } | { readonly failure: Failure };

export interface RelayedCall {
  readonly asked: Asked;
  phase: "sent" | "delivered";
  delivery: number;
  result?: CallResult;
}

/** On the run's side: makes a call for the kind. */
export function performFor(context: KindContext, { effect, request }: Asked): Promise<CallResult> {
  return context.perform(effect, request).then(
    (value) => ({ value }),
    (error) => ({ failure: thrownFailure(error) }),
  );
}

/** On the run's side: answers or throws as the kind did. */
export function endAs(end: KindEnd, context: KindContext): PortAnswer {
  if ("failure" in end) throw new AgentError(end.failure);
  if (end.state !== undefined) context.state = end.state;
  return context.port(end.port, end.value);
}

/** On the kind's side. */
export abstract class RelayedKind extends KindRunner<RelayedCall> {
  /** In the order of asking, which is how the two sides name them. */
  protected readonly calls: RelayedCall[] = [];
  private deliveries = 0;

  constructor(input: KindInput, clock: KindClock) {
    super(frozen(input), clock);
  }

  receive(place: number, result: CallResult): void {
    const call = this.calls[place];
    if (call) this.deliver(Object.assign(call, { phase: "delivered", delivery: ++this.deliveries, result }));
  }

  protected send(asked: Asked): RelayedCall {
    const call: RelayedCall = { asked, phase: "sent", delivery: 0 };
    this.calls.push(call);
    return call;
  }

  protected resultOf({ result = { value: null } }: RelayedCall): Json {
    if ("failure" in result) throw new AgentError(result.failure);
    return frozen(result.value);
  }

  protected repeats(call: RelayedCall, { effect, request }: Asked): boolean {
    return call.asked.effect === effect && jsonEqual(call.asked.request, request);
  }
}
