/** What `useChat` asks for. It posts its whole history, of which only the newest message or approvals are believed. */
import { sha256 } from "@ain/runtime/host";
import { isRecord, type Json, type JsonObject } from "@ain/spec/model";
import { name } from "../../options.js";
import { Refusal } from "../errors.js";

export interface Attachment {
  readonly type: "file";
  readonly mediaType: string;
  readonly url: string;
  readonly filename?: string;
}

/** As it is kept with its turn. */
export interface UserMessage {
  readonly id: string;
  readonly text: string;
  readonly files: readonly Attachment[];
}

export interface Approval {
  /** The run's id, a slash, and the question's. */
  readonly id: string;
  readonly approved: boolean;
  readonly reason?: string;
}

export type ChatRequest =
  | {
      readonly type: "send" | "replace";
      readonly message: UserMessage;
      /** The id of the last of several messages in a row that say the same. `message` has that of the first. */
      readonly lastId: string;
    }
  | {
      readonly type: "approve";
      readonly messageId: string;
      readonly approvals: readonly Approval[];
      /** The approvals that the client's message shows already. */
      readonly shown: readonly string[];
    };

const malformed = (message: string): Refusal => new Refusal("invalid_argument", message);

export function checkedId(what: string, id: unknown): string {
  if (!name.fits(id)) throw malformed(`${what} must be ${name.name}`);
  return id as string;
}

const recordsIn = (list: Json | undefined): JsonObject[] =>
  Array.isArray(list) ? list.filter(isRecord) : [];

/** An `llm` would read a path from the server's disk, and fetch a URL from inside its network. */
function attachmentOf({ url, filename }: JsonObject): Attachment {
  const [head, mediaType] =
    /^data:([\w.+-]{1,100}\/[\w.+-]{1,100})(?:;[\w-]+=[\w.-]+){0,4};base64,/.exec(
      typeof url === "string" ? url : "",
    ) ?? [];
  if (typeof url !== "string" || !head || !mediaType || /[^A-Za-z\d+/=]/.test(url.slice(head.length)))
    throw malformed("an attachment must be a base64 `data:` URL");
  return {
    type: "file",
    mediaType,
    url,
    ...(typeof filename === "string" && { filename: filename.slice(0, 255) }),
  };
}

function contentOf({ parts }: JsonObject): { text: string; files: JsonObject[] } {
  const ofType = (wanted: string): JsonObject[] => recordsIn(parts).filter(({ type }) => type === wanted);
  const texts = ofType("text").flatMap(({ text }) => (typeof text === "string" ? text : []));
  return { text: texts.join("\n"), files: ofType("file") };
}

export function digestOf({ text, files }: { text: string; files: readonly { url?: unknown }[] }): string {
  return sha256(JSON.stringify([text, files.map(({ url }) => url)])).slice(0, 32);
}

function approvalsIn(message: JsonObject): ChatRequest {
  const parts = recordsIn(message.parts).flatMap(({ state, approval }) =>
    isRecord(approval) ? { state, approval } : [],
  );
  const approvals = parts
    .filter(({ state }) => state === "approval-responded")
    .map(({ approval: { id, approved, reason } }): Approval => {
      if (typeof id !== "string" || typeof approved !== "boolean")
        throw malformed("an approval needs `id` and `approved`");
      return { id, approved, ...(typeof reason === "string" && { reason }) };
    });
  if (approvals.length === 0) throw malformed("the request has neither a new message nor an approval");
  const shown = parts.map(({ approval }) => String(approval.id));
  return { type: "approve", messageId: checkedId("a message's id", message.id), approvals, shown };
}

export function chatRequestOf({ messages, trigger, messageId }: JsonObject): ChatRequest {
  const history = recordsIn(messages);
  const last = history.at(-1);
  if (!last) throw malformed("`messages` must be a list of at least one message");
  const isRegenerating = trigger === "regenerate-message";
  const named = history.find(({ id }) => id === messageId) ?? last;
  if (!isRegenerating && named.role === "assistant") return approvalsIn(named);
  if (last.role !== "user") throw malformed("the last message must be the user's");
  const { text, files } = contentOf(last);
  if (text.trim() === "" && files.length === 0) throw malformed("the message is empty");

  // A double click leaves two messages in a row that say the same, under two ids.
  const isEdit = !isRegenerating && last.id === messageId;
  const digest = digestOf({ text, files });
  const beforeRepeats = history.findLastIndex(
    (each) => each.role !== "user" || digestOf(contentOf(each)) !== digest,
  );
  const first = isEdit ? last : history[beforeRepeats + 1];
  return {
    type: isEdit || isRegenerating ? "replace" : "send",
    message: { id: checkedId("a message's id", first?.id), text, files: files.map(attachmentOf) },
    lastId: checkedId("a message's id", last.id),
  };
}
