import type { Prompt } from "../prompt.js";
import type { ReplyBuilder } from "../reply.js";

/** One way to ask a server for a streamed answer. */
export interface Protocol<Event = never> {
  /** Below the server's base URL. */
  readonly path: string;
  body(prompt: Prompt, modelId: string): object;
  /** Gives a function that takes each event of the stream, and says whether it was the last. */
  reader(reply: ReplyBuilder): (event: Event) => boolean;
}
