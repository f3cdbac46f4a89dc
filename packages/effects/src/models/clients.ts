import type { LanguageModelV2, LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { limits } from "@ain/spec/model";
import { refusal } from "../failure.js";
import { guardedFetch } from "../http/guarded-fetch.js";
import { httpUrl } from "../http/headers.js";
import type { ModelObject, OutsideOptions } from "../outside.js";
import { realEffects, requireGrant } from "../permissions/grants.js";
import { variable } from "../settings.js";
import { missingKey, protocols, routeOf, type ServerRoute, unknownModel } from "./routes.js";

export interface ModelClient {
  readonly model: LanguageModelV3;
  /** Calls that share this name share a limit and a Retry-After. */
  readonly provider: string;
  readonly keyVariable?: string;
  readonly enforcesSchemas: boolean;
  readonly providerOptions?: LanguageModelV3CallOptions["providerOptions"];
  takesImageUrl(url: URL): Promise<boolean>;
  /** Takes note of a refusal that the next attempt can avoid, and says whether it was one. */
  learnFrom?(refusal: string): boolean;
}

type Particulars = Partial<ModelClient> & Pick<ModelClient, "model">;

/** A stream wraps each token in a few hundred bytes, so it may be far larger than its answer. */
const fetch = guardedFetch(limits.responseBytes * 16);

/** Models, by server, that turned `max_tokens` down. */
const wantCompletionTokens = new Set<string>();

/**
 * Reasoning models refuse `max_tokens`, Ollama ignores `max_completion_tokens`, and OpenAI refuses both at once.
 * A refusal can be seen and learnt from, while an ignored limit breaks the budget. So in doubt the old name goes.
 */
async function openAiClient({ baseUrl, modelId }: ServerRoute, apiKey?: string): Promise<Particulars> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const id = `${baseUrl} ${modelId}`;
  const renames =
    wantCompletionTokens.has(id) ||
    baseUrl.startsWith(protocols.openai.url) ||
    /^(o[1-9]|gpt-[5-9])\b/.test(modelId);
  const provider = createOpenAICompatible({
    name: "openai",
    baseURL: baseUrl,
    apiKey,
    fetch,
    includeUsage: true,
    supportsStructuredOutputs: true,
    transformRequestBody: ({ max_tokens, ...body }) => ({
      ...body,
      [renames ? "max_completion_tokens" : "max_tokens"]: max_tokens,
    }),
  });
  return {
    model: provider.chatModel(modelId),
    learnFrom(message) {
      const mendable = !renames && /max_tokens.*max_completion_tokens/s.test(message);
      if (mendable) wantCompletionTokens.add(id);
      return mendable;
    },
  };
}

async function anthropicClient({ baseUrl, modelId }: ServerRoute, apiKey = ""): Promise<Particulars> {
  const { createAnthropic } = await import("@ai-sdk/anthropic");
  // Anthropic's own SDK takes the address without `/v1`, and the AI SDK with it. Both are in use.
  const provider = createAnthropic({ baseURL: baseUrl.replace(/(\/v1)?$/, "/v1"), apiKey, fetch });
  return {
    model: provider.messages(modelId),
    enforcesSchemas: !/^claude-(3|(sonnet|opus)-4-(0|2025))/.test(modelId),
    providerOptions: { anthropic: { structuredOutputMode: "outputFormat" } },
  };
}

async function serverClient(route: ServerRoute, options: OutsideOptions): Promise<ModelClient> {
  requireGrant(realEffects, `the flow calls the model ${route.protocol}/${route.modelId}`, options);
  const lack = missingKey(route, options);
  if (lack) throw refusal(lack.code, lack.message, lack.fix);
  const { keyVariable, urlVariable } = protocols[route.protocol];
  const { origin, username, password } = httpUrl(route.baseUrl, urlVariable);
  const key = variable(options, keyVariable);
  if (username || password)
    throw refusal(
      "missing_api_key",
      `${urlVariable} may not hold credentials`,
      `Put the key in ${keyVariable}.`,
    );
  if (/[^ -~]/.test(key ?? ""))
    throw refusal("missing_api_key", `${keyVariable} holds a character that no key has`);
  const client = await (route.protocol === "openai" ? openAiClient : anthropicClient)(route, key);
  return { provider: origin, keyVariable, enforcesSchemas: true, takesImageUrl: async () => true, ...client };
}

function objectClient(object: ModelObject): ModelClient {
  const candidate = object as Partial<LanguageModelV2 | LanguageModelV3>;
  if (typeof candidate.doStream !== "function" || String(candidate.specificationVersion) === "v1") {
    throw refusal("missing_handler", `${object.modelId} is not a language model of AI SDK 5 or later`);
  }
  // The two versions take the same options. `reply.ts` reads the results of both.
  const model = object as LanguageModelV3;
  return {
    model,
    provider: model.provider,
    enforcesSchemas: true,
    async takesImageUrl(url) {
      const supported = await model.supportedUrls;
      return [supported["image/*"], supported["*"]].flat().some((pattern) => pattern?.test(url.href));
    },
  };
}

export async function clientFor(name: string, options: OutsideOptions): Promise<ModelClient> {
  const route = routeOf(name, options);
  if (route?.to === "object") return objectClient(route.model);
  if (route?.to === "server") return serverClient(route, options);
  const { code, message, fix } = unknownModel(name);
  throw refusal(code, message, fix);
}
