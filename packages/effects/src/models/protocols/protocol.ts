import type { Prompt } from "../request/prompt.js";
import type { ReplyBuilder } from "../response/reply.js";

/** Takes each event of a stream, or nothing for the mark `[DONE]`, and says whether that was the last. */
export type Reader<Event = never> = (event: Event | undefined) => boolean;

/** One way to ask a server for a streamed answer. */
export interface Protocol<Event = never> {
  /** Below the server's base URL. */
  readonly path: string;
  body(prompt: Prompt, modelId: string): object;
  reader(reply: ReplyBuilder): Reader<Event>;
}
