/** A flow's `options`: a provider's own fields, short of those that would get round a budget. */
import { fieldOf, isList, isRecord, type Json, type JsonObject, type ModelRequest } from "@ain/spec/model";
import { refusal } from "../failure.js";
import { isServerName } from "../model-servers.js";
import type { OutsideOptions } from "../outside.js";
import { withOptions } from "./request/merge-options.js";

const names = (list: string): ReadonlySet<string> => new Set(list.split(" ").map(spelling));

/** The AI SDK writes `maxTokens` for `max_tokens`. */
function spelling(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

/** These choose the model, or how much it writes. Gateways pass them on from inside other fields. */
const fixedAnywhere = names(
  "model models fallbacks n n_cmpl best_of candidate_count num_return_sequences max_tokens max_completion_tokens " +
    "max_output_tokens max_new_tokens max_tokens_to_sample n_predict num_predict cached_content",
);

/** The run writes these itself, or they bring in input or fees that no reservation covers. */
const fixedAtTop = names(
  "messages input prompt system instructions tools functions tool_choice function_call response_format stream " +
    "stream_options background previous_response_id conversation container mcp_servers context_management plugins " +
    "web_search_options search_parameters prediction audio modalities",
);

/** These raise the price of a token, unless they have one of the values below. */
const dearer = names("service_tier speed inference_geo ttl");
const listPriced: readonly Json[] = [
  "auto",
  "default",
  "flex",
  "standard",
  "standard_only",
  "global",
  "5m",
  "30m",
];

function check(value: Json, path: readonly string[], request: ModelRequest): void {
  for (const [name, field] of Object.entries(isRecord(value) || isList(value) ? value : {})) {
    const [word, shown] = [spelling(name), `\`options.${[...path, name].join(".")}\``];
    const atTop = path.every((step) => spelling(step) === "extrabody");
    // A gateway may let a model think for longer than the output limit.
    const thinksPastLimit =
      /^(budgettokens|thinkingbudget)$/.test(word) && Number(field) >= request.max_tokens;
    if (fixedAnywhere.has(word) || (atTop && fixedAtTop.has(word)) || thinksPastLimit) {
      const fix =
        "Remove it. The agent's own arguments set the model, the messages, the tools and `max_tokens`.";
      throw refusal("effect_failed", `${shown} could take a call past what was reserved for it`, fix);
    }
    if (dearer.has(word) && !listPriced.includes(field) && !request.price) {
      const fix = "Give the agent the `price: { input, output }` that it then costs, or remove the option.";
      throw refusal("effect_failed", `${shown} raises the model's price`, fix);
    }
    if (word !== "metadata") check(field, [...path, name], request);
  }
}

/** A record under a provider's name is for that provider alone, so that one agent can fall back to another. */
export function providerOptions(
  request: ModelRequest,
  provider: string,
  options: OutsideOptions,
): JsonObject | undefined {
  if (!request.options) return undefined;
  const shared = Object.entries(request.options).filter(
    ([name, value]) => !(isRecord(value) && (name === provider || isServerName(name, options))),
  );
  const own = fieldOf(request.options, provider);
  const merged = withOptions(Object.fromEntries(shared), isRecord(own) ? own : undefined) as JsonObject;
  check(merged, [], request);
  return merged;
}
