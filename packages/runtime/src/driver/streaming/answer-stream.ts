/** Turns what a model writes in one attempt into what a person would read. */
import { type Json, jsonEqual, type ModelReply } from "@ain/spec/model";
import { afterThinking, CLOSING_TAG } from "../../engine/kinds/llm/lenient.js";
import { readAnswer } from "../../engine/kinds/llm/reading.js";
import type { ExpectedAnswer } from "../../engine/state/node.js";
import type { Answer } from "../../engine/state/run.js";
import { type PartialJson, TypedText } from "./typed-text.js";

export interface StreamSink {
  text(text: string, port: string | undefined): void;
  partial(value: Json, port: string): void;
  withdraw(): void;
}

export class AnswerStream {
  private readonly isText: boolean;
  private typed: TypedText | undefined;
  /** All that was written, until it is clear that no closing tag will turn it into reasoning. */
  private written: string | undefined = "";
  /** May be the start of that tag, or the space after it. */
  private held = "";
  private isAfterThinking = false;
  private shown: { readonly port: string | undefined; value: Json } | undefined;

  /** A call with no `expected` answer gives text. */
  constructor(
    private readonly expected: ExpectedAnswer | undefined,
    private readonly partialJson: (() => PartialJson) | undefined,
    private readonly sink: StreamSink,
  ) {
    this.isText = expected?.isText ?? true;
  }

  write(piece: string): void {
    const text = this.pastThinking(piece);
    if (text === "") return;
    const { expected, partialJson } = this;
    if (this.isText) return this.addText(text, expected?.port);
    if (!expected || !partialJson) return;
    this.typed ??= new TypedText(expected, partialJson());
    const answer = this.typed.write(text);
    if (answer) this.show(answer, expected);
  }

  /** Makes what has been shown the very answer, which a mock or a handler gives all at once. */
  end({ text, tool_calls, finish }: ModelReply, lenient: boolean): void {
    const { expected } = this;
    if (finish !== "stop") return this.withdraw();
    if (this.isText || !expected) return this.showText(afterThinking(text) ?? "", expected?.port);
    const read = tool_calls?.length ? undefined : readAnswer(text, expected, lenient);
    if (read && "value" in read) this.show(expected.unpack(read.value), expected);
    else this.withdraw();
  }

  withdraw(): void {
    if (this.shown) this.sink.withdraw();
    this.shown = undefined;
  }

  /** Some chat templates open `<think>` in the prompt, so only the closing tag shows that it was all reasoning. */
  private pastThinking(piece: string): string {
    if (this.isAfterThinking) {
      this.isAfterThinking = piece.trim() === "";
      return piece.trimStart();
    }
    if (this.written === undefined) return piece;
    this.written += piece;
    if (this.held === "" && !piece.includes("<")) return piece;
    const text = this.held + piece;
    if (!text.includes(CLOSING_TAG)) {
      const start = text.lastIndexOf("<");
      this.held = CLOSING_TAG.startsWith(text.slice(start)) ? text.slice(start) : "";
      return text.slice(0, text.length - this.held.length);
    }
    const { written } = this;
    const rest = afterThinking(written) ?? "";
    this.written = undefined;
    if (rest === written) return text;
    this.withdraw();
    this.typed = undefined;
    this.isAfterThinking = rest === "";
    return rest;
  }

  private show({ port, value }: Answer, { textPorts }: ExpectedAnswer): void {
    if (textPorts.includes(port)) return typeof value === "string" ? this.showText(value, port) : undefined;
    if (this.shown?.port !== port) this.withdraw();
    if (this.shown && jsonEqual(this.shown.value, value)) return;
    this.shown = { port, value };
    this.sink.partial(value, port);
  }

  private showText(whole: string, port: string | undefined): void {
    const { shown } = this;
    if (shown && (shown.port !== port || whole.slice(0, String(shown.value).length) !== shown.value))
      this.withdraw();
    const more = whole.slice(String(this.shown?.value ?? "").length);
    if (more !== "") this.addText(more, port);
  }

  private addText(text: string, port: string | undefined): void {
    if (this.shown) this.shown.value = `${this.shown.value}${text}`;
    else this.shown = { port, value: text };
    this.sink.text(text, port);
  }
}
