/** Which turn a user's message is: a new one, one in place of an earlier one, or one that it has begun already. */
import { sha256 } from "@ain/runtime/host";
import { runRows } from "../../calls/lists.js";
import { isAtWork } from "../../runs/record.js";
import type { Call } from "../call.js";
import { Refusal } from "../errors.js";
import type { ChatOptions } from "../options.js";
import { userMessageOf } from "./messages.js";
import { type ChatRequest, digestOf } from "./request.js";

type Said = Extract<ChatRequest, { message: unknown }>;

/** A message that never reached the store, such as one that was refused, replaces nothing. */
async function replacedBy(
  { app, access }: Call,
  thread: string,
  { message, lastId }: Said,
): Promise<string | undefined> {
  const messages = await app.messages(thread, { owner: access.caller.owner });
  const turns = messages.filter((each) => each.role === "user");
  const turnOf = (id: string): string | undefined =>
    turns.findLast((turn) => userMessageOf(turn).id === id)?.run_id;
  return turnOf(lastId) ?? turnOf(message.id);
}

/** Gives the id of its run. */
export async function turnFor(call: Call, chat: ChatOptions, thread: string, said: Said): Promise<string> {
  const { app, core, access } = call;
  const { owner, account, tags } = access.caller;
  const { message, lastId } = said;
  if (!chat.input && message.files.length > 0)
    throw new Refusal("invalid_argument", "this chat takes no attachments", { fix: "Send the text alone." });
  const digest = digestOf(message);
  const replaces = said.type === "replace" ? await replacedBy(call, thread, said) : undefined;
  const [latest] = (await runRows(core, { owner, thread, limit: 1 })).rows;
  const isRepeat = latest?.doc.key?.startsWith(digest) && (replaces ?? latest.id) === latest.id;
  if (latest && isRepeat && isAtWork(latest.doc) && !latest.doc.cancelling) return latest.id;

  // The same words again, after a turn that came to nothing, are meant as a new try.
  const isNewTry =
    isRepeat &&
    (latest?.doc.cancelling || latest?.doc.status === "cancelled" || latest?.doc.status === "failed");
  const id = isNewTry && said.type === "send" ? lastId : message.id;
  const key = digest + sha256(JSON.stringify([id, replaces]));
  const { text, files } = message;
  const input = chat.input
    ? await chat.input({ text, files: files.map(({ url }) => url) }, access.caller)
    : text;
  const metadata = { ...message, id };
  return (await app.start(chat.flow, input, { thread, owner, account, tags, key, replaces, metadata })).id;
}
