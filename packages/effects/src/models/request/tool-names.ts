import { hashText, type ModelRequest } from "@ain/spec/model";

const longestName = 64;

/** Providers take only ASCII letters, digits, `_` and `-` in a tool's name, and Gemini no digit or `-` first. */
export class ToolNames {
  readonly #sent = new Map<string, string>();
  readonly #own = new Map<string, string>();

  constructor({ tools = [] }: Pick<ModelRequest, "tools">) {
    // Names that need no change come first, so that none of them loses its place to an adapted one.
    for (const { name } of tools) if (/^[a-z_][\w-]{0,63}$/i.test(name)) this.sent(name);
    for (const { name } of tools) this.sent(name);
  }

  sent(name: string): string {
    const known = this.#sent.get(name);
    if (known !== undefined) return known;
    const plain = name.replace(/[^\w-]/g, "_").replace(/^[\d-]/, "_$&");
    let sent = plain;
    for (let tries = 0; sent === "" || sent.length > longestName || this.#own.has(sent); tries++) {
      sent = `${plain.slice(0, longestName - 8)}_${(hashText(name + tries) >>> 0).toString(36)}`;
    }
    this.#sent.set(name, sent);
    this.#own.set(sent, name);
    return sent;
  }

  /** A name for a tool of the client's own, which none of the flow's has. */
  unused(name: string): string {
    return this.#own.has(name) ? this.unused(`${name}_`) : name;
  }

  /** A name that the model made up stays as it is, for the engine to refuse. */
  own(sent: string): string {
    return this.#own.get(sent) ?? sent;
  }
}
