/** One call of a model. A refusal costs nothing, so one that can be avoided is answered at once with a better request. */
import { isDeepStrictEqual } from "node:util";
import {
  byteLength,
  type EffectCall,
  inputTokenBound,
  type ModelRequest,
  type Success,
  toolsAndSchemaBound,
} from "@ain/spec/model";
import { Failure, refusal } from "../failure.js";
import type { CallContext, OutsideOptions } from "../outside.js";
import { inTurn } from "../providers/turn.js";
import type { Encoded, ModelClient } from "./client.js";
import { repeatedPart } from "./request/caching.js";
import { type Attachment, loadFiles } from "./request/files.js";
import { type Prompt, promptFor, type Question } from "./request/prompt.js";
import { ToolNames } from "./request/tool-names.js";
import type { Traits } from "./request/traits.js";
import { modelFailure, ProviderError } from "./response/errors.js";
import { type Correction, correctionsFor } from "./response/refusals.js";
import { ReplyBuilder } from "./response/reply.js";
import { routeOf, unknownModel } from "./routes.js";
import { serverClient } from "./server-client.js";

const mostCorrections = 10;

/** No provider thinks faster than this in silence. */
const tokensPerMs = 1;

async function clientFor(request: ModelRequest, options: OutsideOptions): Promise<ModelClient> {
  const route = routeOf(request.model, options);
  if (route?.to === "server") return serverClient(route, request, options);
  if (route?.to === "object")
    return (await import("./object-client.js")).objectClient(route.model, request, options);
  const { code, message, fix } = unknownModel(request.model);
  throw refusal(code, message, fix);
}

/** The input that the engine's bound leaves out: the files, and whatever schemas grew by past their allowance. */
function unforeseenInput({ request, files }: Question, { tools, format, instruction = "" }: Prompt): number {
  let tokens = 0;
  if (request.tools || request.schema) {
    const sent = byteLength(JSON.stringify([tools, format]) + instruction);
    tokens = Math.max(0, sent - toolsAndSchemaBound(request));
  }
  if (files.size > 0) for (const source of sourcesOf(request)) tokens += files.get(source)?.tokens ?? 0;
  return tokens;
}

const sourcesOf = ({ messages }: ModelRequest): string[] =>
  messages.flatMap((message) => (message.role === "user" && message.files) || []);

interface Attempt {
  readonly prompt: Prompt;
  readonly encoded: Encoded;
  readonly corrections: readonly Correction[];
}

class ModelCall {
  constructor(
    private readonly call: EffectCall,
    private readonly context: CallContext,
    private readonly client: ModelClient,
    private readonly question: Question,
  ) {}

  async answer(): Promise<Success> {
    let attempt = await this.#prepare(this.client.known.traits, []);
    for (;;) {
      this.#requireReserved(attempt);
      const reply = new ReplyBuilder(this.question, attempt.prompt, this.context.onText);
      const sentAt = Date.now();
      try {
        await attempt.encoded.send(reply, this.context.signal).catch((error) => {
          // Only the usage can be missing from an answer that has ended, and asking again would pay for it twice.
          if (
            reply.finishReason === undefined ||
            error instanceof ProviderError ||
            this.context.signal.aborted
          )
            throw error;
        });
        this.#learn(attempt);
        return reply.success();
      } catch (error) {
        const next =
          error instanceof ProviderError && !reply.hasOutput && (await this.#corrected(attempt, error));
        if (!next) throw this.#failure(error, reply, Date.now() - sentAt);
        attempt = next;
      }
    }
  }

  async #prepare(traits: Traits, corrections: readonly Correction[]): Promise<Attempt> {
    const prompt = promptFor(this.question, traits, this.client.author(traits));
    return { prompt, encoded: await this.client.encode(prompt), corrections };
  }

  async #corrected(
    { prompt, encoded, corrections }: Attempt,
    error: ProviderError,
  ): Promise<Attempt | undefined> {
    if (corrections.length >= mostCorrections) return undefined;
    for (const correction of correctionsFor(error, prompt, this.question)) {
      // Two refusals can each undo the other's correction.
      if (corrections.some((earlier) => isDeepStrictEqual(earlier, correction))) continue;
      const next = await this.#prepare({ ...prompt.traits, ...correction.change }, [
        ...corrections,
        correction,
      ]);
      if (!isDeepStrictEqual(next.encoded.content, encoded.content)) return next;
    }
    return undefined;
  }

  /** Only a correction that worked is kept, so that one bad request does not change how others are sent. */
  #learn({ corrections }: Attempt): void {
    const { known } = this.client;
    for (const { change, passing } of corrections)
      if (!passing) known.traits = { ...known.traits, ...change };
  }

  #requireReserved(attempt: Attempt): void {
    const { reserved } = this.call;
    const tokens = reserved ? unforeseenInput(this.question, attempt.prompt) : 0;
    if (!reserved || tokens === 0) return;
    const lacking = inputTokenBound(this.question.request) + tokens - reserved.input_tokens;
    if (lacking <= 0) return;
    const message = `the request's files and schemas need ${lacking} more input tokens reserved`;
    throw new Failure("budget_exceeded", message, { delivery: "none", needs_input_tokens: lacking });
  }

  #failure(error: unknown, { hasOutput }: ReplyBuilder, elapsedMs: number): Failure {
    const { reserved } = this.call;
    const failure = modelFailure(error, {
      model: this.question.request.model,
      keyVariable: this.client.keyVariable,
      hasOutput,
    });
    if (hasOutput || !reserved || !failure.facts.transient || failure.facts.delivery !== "unknown")
      return failure;
    // The whole reservation may be all that the budget has, and a call that broke before any output used little of it.
    const output_tokens = Math.min(reserved.output_tokens, Math.max(0, elapsedMs) * tokensPerMs);
    return failure.with({ most_usage: { input_tokens: reserved.input_tokens, output_tokens } });
  }
}

const noFiles: ReadonlyMap<string, Attachment> = new Map();

export async function callModel(
  call: EffectCall,
  context: CallContext,
  options: OutsideOptions,
): Promise<Success> {
  const request = call.request as unknown as ModelRequest;
  const { signal } = context;
  const client = await clientFor(request, options);
  const sources = sourcesOf(request);
  const terms = { modelId: client.modelId, signal, takesImageUrl: client.takesImageUrl };
  const question = {
    request,
    names: new ToolNames(request),
    files: sources.length > 0 ? await loadFiles(sources, terms, options) : noFiles,
    outputTokens: call.reserved?.output_tokens ?? request.max_tokens,
    repeated: client.known.traits.cacheMark === "none" ? "nothing" : repeatedPart(request),
  } as const;
  const turn = { provider: client.provider, signal, busy: "provider_unavailable" } as const;
  return inTurn(turn, options, () => new ModelCall(call, context, client, question).answer());
}
