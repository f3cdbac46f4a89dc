import { harmless } from "@ain/cli-errors";
import type { RunEvent, StreamEvent } from "@ain/spec/model";

function labelOf({ agent, port = "out" }: { agent: string; port?: string }): string {
  return port === "out" ? agent : `${agent}.${port}`;
}

/** Shows a run on a terminal as it goes: a line for each effect, and answers as they stream. */
export class Progress {
  readonly #write: (text: string) => void;
  readonly #color: boolean;
  /** The effect whose text ends the screen, in mid-line. */
  #speaker?: string;
  /** By effect, the JSON of a typed answer that is on the screen, and what would close it. */
  readonly #partials = new Map<
    string,
    { readonly label: string; readonly shown: string; readonly closing: string }
  >();
  /** What waits while a person types. */
  #held?: string[];

  constructor(write: (text: string) => void, color: boolean) {
    this.#write = write;
    this.#color = color;
  }

  show(event: RunEvent | StreamEvent): void {
    if (event.type === "text") this.#stream(event.id, labelOf(event), event.text);
    else if (event.type === "partial") this.#partial(event.id, labelOf(event), JSON.stringify(event.value));
    else if (event.type === "result") this.#close(event.id);
    else if (event.type === "withdraw") {
      this.#partials.delete(event.id);
      this.#line(`${event.agent}: that text is withdrawn`);
    } else if (event.type === "trim")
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

  /** Without what closes it, each value's JSON goes on from the last one's, so only that part is written. */
  #partial(id: string, label: string, json: string): void {
    let end = json.length;
    while (end > 0 && '"]}'.includes(json.charAt(end - 1))) end--;
    const earlier = this.#partials.get(id)?.shown ?? "";
    const goesOn = json.startsWith(earlier);
    if (!goesOn) this.endLine();
    this.#partials.set(id, { label, shown: json.slice(0, end), closing: json.slice(end) });
    this.#stream(id, label, json.slice(goesOn ? earlier.length : 0, end));
  }

  #close(id: string): void {
    const partial = this.#partials.get(id);
    this.#partials.delete(id);
    if (partial) this.#stream(id, partial.label, partial.closing);
  }

  #stream(id: string, label: string, text: string): void {
    if (text === "") return;
    if (this.#speaker !== id) {
      this.endLine();
      this.#put(this.#dim(`${label}> `));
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
