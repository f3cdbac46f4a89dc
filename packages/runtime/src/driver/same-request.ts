import {
  canonicalJson,
  isList,
  isRecord,
  type Json,
  type JsonObject,
  jsonEqual,
  ListMemo,
  sharedLength,
} from "@ain/spec/model";
import { isApproval } from "../engine/effects/approval.js";
import type { Effect } from "../engine/state/effect.js";

/** For a conversation, the recorded one that it was last found equal to. */
const matched = new ListMemo<readonly Json[]>();

/** `jsonEqual`, which compares only the turns that a conversation has gained. */
export function isSameRequest(request: Json, recorded: Json): boolean {
  if (!isRecord(request) || !isRecord(recorded)) return jsonEqual(request, recorded);
  const [ours, theirs] = [request.messages, recorded.messages];
  if (!isList(ours) || !isList(theirs)) return jsonEqual(request, recorded);
  if (ours.length !== theirs.length) return false;
  const known = matched.recall(ours);
  const compared = known ? Math.min(known.shared, sharedLength(theirs, known.note)) : 0;
  for (let i = compared; i < ours.length; i++) {
    if (!jsonEqual(ours[i], theirs[i])) return false;
  }
  matched.remember(ours, theirs);
  // A model's `alias` is never sent, so it does not tell requests apart.
  const apart = { messages: null, alias: null };
  return jsonEqual({ ...request, ...apart }, { ...recorded, ...apart });
}

/** The part of a request that the flow states. The rest is the engine's own, which a later version may word otherwise. */
export function statedRequest(effect: Effect, request: Json): Json {
  const { owner, via } = effect;
  if (isApproval(effect) && isRecord(request)) return { ...request, prompt: null, schema: null };
  const stated =
    owner.phase === "ended" ? request : (owner.node.behaviour.stated?.(owner, effect, request) ?? request);
  if (via === "embed" && isRecord(stated)) return { ...stated, alias: null };
  if ((via !== "llm" && via !== "human") || !isRecord(stated)) return stated;
  const { flexible, max_tokens, schema, ...rest } = stated;
  return {
    ...rest,
    ...(!flexible && max_tokens !== undefined && { max_tokens }),
    ...(isRecord(schema) && { schema: withSortedChoices(schema) }),
  };
}

/** The order in which ports are offered is the engine's choice. */
function withSortedChoices(schema: JsonObject): JsonObject {
  const { anyOf } = schema;
  if (!isList(anyOf)) return schema;
  return { ...schema, anyOf: anyOf.toSorted((a, b) => (canonicalJson(a) < canonicalJson(b) ? -1 : 1)) };
}
