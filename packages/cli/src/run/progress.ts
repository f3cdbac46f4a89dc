import { harmless } from "@ain/cli-errors";
import type { RunEvent, StreamEvent } from "@ain/spec/model";

/** Shows a run on a terminal as it goes: a line for each effect, and model text as it streams. */
export class Progress {
  readonly #write: (text: string) => void;
  readonly #color: boolean;
  /** The effect whose text ends the screen, in mid-line. */
  #speaker?: string;
  /** What waits while a person types. */
  #held?: string[];

  constructor(write: (text: string) => void, color: boolean) {
    this.#write = write;
    this.#color = color;
  }

  show(event: RunEvent | StreamEvent): void {
    if (event.type === "text") this.#stream(event.id, event.agent, event.text);
    else if (event.type === "withdraw") this.#line(`${event.agent}: that text is withdrawn`);
    else if (event.type === "trim")
      this.#line(`${event.agent}: the conversation is trimmed to fit the ${event.to_fit}`);
    else if (event.type === "error") this.#line(`${event.agent}: ${event.error.message}`);
    else if (event.type === "effect" && (event.via ?? event.effect) !== "human") {
      const attempt = event.attempt ? `, attempt ${event.attempt}` : "";
      const until = event.wake_at ? ` until ${new Date(event.wake_at).toLocaleString()}` : "";
      this.#line(`${event.agent}: ${event.effect}${attempt}${until}`);
    }
  }

  hold(holding: boolean): void {
    this.endLine();
    const held = this.#held?.join("");
    this.#held = holding ? [] : undefined;
    if (held) this.#write(held);
  }

  endLine(): void {
    if (this.#speaker !== undefined) this.#put("\n");
    this.#speaker = undefined;
  }

  #stream(id: string, agent: string, text: string): void {
    if (this.#speaker !== id) {
      this.endLine();
      this.#put(this.#dim(`${agent}> `));
    }
    this.#speaker = id;
    this.#put(harmless(text));
  }

  #line(text: string): void {
    this.endLine();
    this.#put(`${this.#dim(`· ${text}`)}\n`);
  }

  #dim(text: string): string {
    return this.#color ? `\x1b[2m${harmless(text)}\x1b[22m` : harmless(text);
  }

  #put(text: string): void {
    if (this.#held) this.#held.push(text);
    else this.#write(text);
  }
}
