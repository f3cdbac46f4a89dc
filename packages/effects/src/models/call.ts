/** One call of a model. It uses the model's own `doStream`, so the AI SDK's retries and tool loop never run. */
import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3StreamPart,
} from "@ai-sdk/provider";
import {
  type EffectCall,
  inputTokenBound,
  type Json,
  type ModelRequest,
  type Success,
} from "@ain/spec/model";
import { Failure } from "../failure.js";
import type { CallContext, OutsideOptions } from "../outside.js";
import { inTurn } from "../providers/turn.js";
import { effectDefaults } from "../settings.js";
import { clientFor, type ModelClient } from "./clients.js";
import { modelFailure } from "./errors.js";
import { loadFiles } from "./files.js";
import { type Adaptation, callOptions } from "./prompt.js";
import { ReplyBuilder } from "./reply.js";
import { hasStrictForm } from "./strict-schema.js";
import { ToolNames } from "./tool-names.js";
import { Watch } from "./watch.js";

async function adapt(
  call: EffectCall,
  client: ModelClient,
  signal: AbortSignal,
  options: OutsideOptions,
): Promise<Adaptation> {
  const request = call.request as unknown as ModelRequest;
  const sources = request.messages.flatMap((message) => (message.role === "user" && message.files) || []);
  const terms = { modelId: client.model.modelId, signal, takesImageUrl: client.takesImageUrl };
  const files = await loadFiles(sources, terms, options);
  const tokens = sources.reduce((sum, source) => sum + (files.get(source)?.tokens ?? 0), 0);
  if (tokens > 0 && call.reserved && call.reserved.input_tokens < inputTokenBound(request) + tokens) {
    const message = `the files need ${tokens} more input tokens reserved`;
    throw new Failure("budget_exceeded", message, { delivery: "none", needs_input_tokens: tokens });
  }
  const strict = client.enforcesSchemas && request.schema !== undefined && hasStrictForm(request.schema);
  return { names: new ToolNames(request), files, strict };
}

/** The SDK's test models, and hand-written ones, often implement `doGenerate` alone. */
async function open(
  model: LanguageModelV3,
  options: LanguageModelV3CallOptions,
): Promise<ReadableStream<LanguageModelV3StreamPart>> {
  try {
    return (await model.doStream(options)).stream;
  } catch (error) {
    if (!(error instanceof Error && error.name === "Error" && /^not implemented/i.test(error.message)))
      throw error;
  }
  const { content, finishReason, usage } = await model.doGenerate(options);
  return new ReadableStream({
    start(stream) {
      for (const part of content) {
        if (part.type === "text") stream.enqueue({ type: "text-delta", id: "0", delta: part.text });
        else if (part.type === "tool-call") stream.enqueue(part);
      }
      stream.enqueue({ type: "finish", finishReason, usage });
      stream.close();
    },
  });
}

export async function callModel(
  call: EffectCall,
  { signal, onText }: CallContext,
  options: OutsideOptions,
): Promise<Success> {
  const request = call.request as unknown as ModelRequest;
  const client = await clientFor(request.model, options);
  const adaptation = await adapt(call, client, signal, options);
  const asked = {
    ...callOptions(request, adaptation),
    maxOutputTokens: call.reserved?.output_tokens ?? request.max_tokens,
    providerOptions: client.providerOptions,
    // Pings and empty chunks show that the provider is alive.
    includeRawChunks: true,
  };
  return inTurn({ provider: client.provider, signal, busy: "provider_unavailable" }, options, async () => {
    const watch = new Watch(signal, options.idleTimeoutMs ?? effectDefaults.idleTimeoutMs);
    const builder = new ReplyBuilder(onText);
    let streaming = false;
    try {
      const parts = (
        await watch.over(open(client.model, { ...asked, abortSignal: watch.signal }))
      ).getReader();
      streaming = true;
      for (let next = await watch.over(parts.read()); !next.done; next = await watch.over(parts.read())) {
        builder.add(next.value);
      }
      const value = builder.reply(request.schema, adaptation) as unknown as Json;
      return { value, ...(builder.usage && { usage: builder.usage }) };
    } catch (error) {
      watch.hangUp();
      throw modelFailure(error, request.model, client, streaming);
    } finally {
      watch.end();
    }
  });
}
