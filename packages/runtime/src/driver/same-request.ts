import { isList, isRecord, type Json, jsonEqual, ListMemo, sharedLength } from "@ain/spec/model";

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
