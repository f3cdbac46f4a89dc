import { checkFields, sorts } from "@ain/runtime/host";
import { ainError } from "@ain/spec/model";
import { count } from "../options.js";
import type { Action, Caller } from "./access.js";

/** A user's message. */
export interface ChatInput {
  readonly text: string;
  /** Its attachments as base64 `data:` URLs, which an `llm`'s `files` takes. */
  readonly files: string[];
}

export interface ChatOptions<Who extends Caller = Caller, Name extends string = string> {
  readonly flow: Name;
  /** Makes the flow's input. By default that is the text. */
  readonly input?: (message: ChatInput, who: Who) => unknown;
  /** The oldest major version of the AI SDK among the clients, 6 by default. Only 7 can take text back. */
  readonly version?: 6 | 7;
}

export interface HandlerOptions<Who extends Caller = Caller, Name extends string = string> {
  /** Says who is calling, or refuses with undefined. It must leave the request's body unread. */
  readonly authorize: (
    request: Request,
    action: Action,
  ) => Who | undefined | null | false | Promise<Who | undefined | null | false>;
  /** Serves this flow to `useChat`. */
  readonly chat?: ChatOptions<Who, Name>;
  /** `/api` by default. */
  readonly basePath?: string;
  /** 24 MiB by default. */
  readonly maxBodyBytes?: number;
}

export const MAX_BODY_BYTES = 24 * 1024 * 1024;

const { callback, object, text } = sorts;
const basePath = {
  name: "a path such as /api",
  fits: (value: unknown) => typeof value === "string" && /^(\/[\w.~-]+)*\/?$/.test(value),
};
const version = { name: "6 or 7", fits: (value: unknown) => value === 6 || value === 7 };

export function checkHandlerOptions(options: HandlerOptions, flows: readonly string[]): void {
  if (!options?.authorize)
    throw ainError("invalid_argument", "a handler needs `authorize`", {
      fix: "Give it `authorize: (request) => …`, which gives `{ owner }` for a user who is signed in, and else undefined.",
    });
  checkFields({ ...options }, { authorize: callback, chat: object, basePath, maxBodyBytes: count });
  const { chat } = options;
  if (!chat) return;
  checkFields({ ...chat }, { flow: text, input: callback, version }, "chat.");
  if (!flows.includes(chat.flow))
    throw ainError("invalid_argument", `\`chat.flow\` names no flow of the app`, {
      fix: `Use one of: ${flows.join(", ")}.`,
    });
}
