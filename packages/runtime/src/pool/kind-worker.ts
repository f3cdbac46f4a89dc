/** A thread that runs `module` kinds, with a context that behaves as the driver's own. */
import type { MessagePort } from "node:worker_threads";
import { createOutside } from "@ain/effects";
import { type Json, seal } from "@ain/spec/model";
import { LazySignal } from "../driver/lazy-signal.js";
import { AgentError, failureOf } from "../engine/state/failure.js";
import type { Kind, KindContext, PortAnswer, Untyped } from "../options.js";
import {
  type KindOrder,
  type KindReport,
  type KindSetup,
  type Piece,
  packThrown,
  unpackThrown,
} from "./kind-messages.js";
import { loadSampler } from "./load.js";
import { contained } from "./strays.js";
import { crashError } from "./threads.js";

type Report = (report: KindReport) => void;

const portAnswers = new WeakSet<object>();

class RemoteContext extends LazySignal implements KindContext {
  readonly calls: PromiseWithResolvers<Json>[] = [];
  readonly args: Untyped;
  state: Untyped;

  constructor(
    private readonly id: number,
    piece: Piece,
    private readonly report: Report,
  ) {
    super();
    this.args = seal(piece.args, "the arguments");
    this.state = piece.state;
  }

  readonly port = <Port extends string, Value>(port: Port, value: Value): PortAnswer<Port, Value> => {
    const answer = { port, value };
    portAnswers.add(answer);
    return answer;
  };

  readonly perform = (effect: string, given?: unknown): Promise<Untyped> => {
    const call = {} as PromiseWithResolvers<Json>;
    call.promise = new Promise((resolve, reject) => Object.assign(call, { resolve, reject }));
    // As in the driver, a result may be left unawaited.
    call.promise.catch(() => undefined);
    try {
      const args = seal(given ?? null, "the arguments");
      if (this.signal.aborted) call.reject(this.signal.reason);
      else
        this.report({
          type: "perform",
          id: this.id,
          call: this.calls.push(call) - 1,
          effect: String(effect),
          args,
        });
    } catch (error) {
      call.reject(new AgentError(failureOf(error)));
    }
    return call.promise;
  };
}

async function answerOf(id: number, kind: Kind, msg: Json, context: RemoteContext): Promise<KindReport> {
  try {
    const returned = await kind(seal(msg, "the message"), context);
    const { port, value } = portAnswers.has(returned as object)
      ? (returned as PortAnswer)
      : { port: "out", value: returned };
    const answer = seal(value, "the answer");
    return { type: "answer", id, port: String(port), value: answer, state: seal(context.state, "ctx.state") };
  } catch (error) {
    return { type: "fail", id, thrown: packThrown(error) };
  }
}

class KindWorker {
  readonly #pieces = new Map<number, RemoteContext>();
  #reports: KindReport[] = [];
  /** A piece that waits leaves the thread free for the next. */
  readonly #watch = loadSampler(({ isIdle }) => {
    if (this.#pieces.size === 0) return;
    if (isIdle) this.#report({ type: "free" });
    else this.#watch();
  });

  constructor(
    private readonly port: MessagePort,
    private readonly kinds: ReadonlyMap<string, Kind>,
  ) {}

  obey(order: Exclude<KindOrder, { type: "close" }>): void {
    const context = this.#pieces.get(order.id);
    if (order.type === "piece") this.#start(order.id, order);
    else if (order.type === "result") context?.calls[order.call]?.resolve(seal(order.value, "the result"));
    else if (order.type === "error") context?.calls[order.call]?.reject(unpackThrown(order.thrown));
    else this.#abort(order.id, new DOMException("The kind's answer is no longer wanted.", "AbortError"));
  }

  #start(id: number, piece: Piece): void {
    const context = new RemoteContext(id, piece, this.#report);
    this.#pieces.set(id, context);
    this.#watch();
    const blame = (cause: string): void => this.#abort(id, new AgentError(crashError(cause).toJSON()));
    const kind = this.kinds.get(piece.kind) as Kind;
    void contained(blame, () => answerOf(id, kind, piece.msg, context)).then((end) => this.#end(id, end));
  }

  #abort(id: number, error: unknown): void {
    const context = this.#pieces.get(id);
    this.#end(id, { type: "fail", id, thrown: packThrown(error) });
    if (context) LazySignal.abort(context);
  }

  #end(id: number, report: KindReport): void {
    if (!this.#pieces.delete(id)) return;
    this.#report(report);
    if (this.#pieces.size > 0) this.#watch();
  }

  /** What a kind asks for in one turn reaches the driver in one turn, which else could think it idle in between. */
  readonly #report = (report: KindReport): void => {
    if (this.#reports.push(report) === 1) setImmediate(() => this.port.postMessage(this.#reports.splice(0)));
  };
}

export async function serveKinds(port: MessagePort, setup: KindSetup): Promise<void> {
  const outside = createOutside(setup);
  const kinds = new Map<string, Kind>();
  for (const { name, module = "" } of setup.kinds)
    kinds.set(name, (await outside.loadExport(module, name)) as Kind);
  const worker = new KindWorker(port, kinds);
  // An empty report says that the modules are loaded.
  port.postMessage([]);
  await new Promise<void>((resolve) => {
    port.on("message", (order: KindOrder) => (order.type === "close" ? resolve() : worker.obey(order)));
  });
}
