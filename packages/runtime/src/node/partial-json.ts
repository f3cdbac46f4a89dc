import { type Json, setField } from "@ain/spec/model";
import { JSONParser } from "@streamparser/json";
import type { PartialJson } from "../driver/streaming/typed-text.js";

/** The parser builds one value in place. A string joins it only once it is closed. */
class Parser implements PartialJson {
  private readonly parser = new JSONParser({ emitPartialTokens: true, emitPartialValues: true });
  private root: unknown;
  private open: { readonly parent: unknown; readonly key: unknown; readonly text: string } | undefined;
  private hasEnded = false;

  constructor() {
    this.parser.onValue = ({ value, key, parent, stack, partial }) => {
      this.root = stack[1]?.value ?? parent ?? value;
      this.open = partial && typeof value === "string" ? { parent, key, text: value } : undefined;
    };
  }

  write(text: string): void {
    try {
      if (!this.hasEnded) this.parser.write(text);
    } catch {
      // What came before stands. The whole reply is read more leniently at its end.
      this.hasEnded = true;
    }
  }

  value(): Json | undefined {
    return this.root === undefined ? undefined : this.copy(this.root);
  }

  private copy(value: unknown): Json {
    if (typeof value !== "object" || value === null) return value as Json;
    const open = this.open?.parent === value ? this.open : undefined;
    if (Array.isArray(value)) return value.map((item) => this.copy(item)).concat(open?.text ?? []);
    const copy: Record<string, Json> = {};
    // A provider's strict mode writes null for each optional field that the answer leaves out.
    for (const [key, field] of Object.entries(value))
      if (field !== null) setField(copy, key, this.copy(field));
    if (open) setField(copy, String(open.key), open.text);
    return copy;
  }
}

export const partialJson = (): PartialJson => new Parser();
