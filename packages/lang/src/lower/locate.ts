import type { Problem } from "@ain/spec/model";
import type { Entries, Expr, Prompt } from "../syntax/ast.js";
import type { Span } from "../text/source.js";

function isNode(value: unknown): value is Span & { readonly node: string } {
  return typeof value === "object" && value !== null && "node" in value;
}

function is<Tag extends string>(value: unknown, tag: Tag): value is Extract<Expr | Entries, { node: Tag }> {
  return isNode(value) && value.node === tag;
}

interface Place {
  /** The text that the path came from, or the nearest thing around it. */
  readonly span: Span;
  /** The prompt file that the text is in, if it is not in the root's own. */
  readonly prompt?: Prompt;
  /** The very node, if there is one. */
  readonly found: unknown;
}

/** Follows a path of the spec through the syntax tree. */
export function follow(root: Span, path: Problem["path"], atKey = false): Place {
  let span = root;
  let prompt: Prompt | undefined;
  let current: unknown = root;
  // Inside a budget or `{ op: "value" }` the path runs through plain JSON, with no `fields` step.
  let inData = false;
  for (const [index, key] of path.entries()) {
    if (is(current, "data")) current = current.open();
    if (is(current, "include")) [prompt, current] = [current.prompt, current.prompt?.text];
    if (inData && is(current, "record")) current = current.fields;
    if (is(current, "entries")) {
      const entry = current.entries.find((each) => each.key.text === key);
      current = atKey && index === path.length - 1 ? entry?.key : entry?.value;
    } else if (key === "value" && (is(current, "record") || is(current, "list"))) {
      inData = true;
    } else if (typeof current === "object" && current !== null) {
      inData ||= key === "budget";
      const holder = typeof key === "number" && "items" in current ? current.items : current;
      current = Reflect.get(Object(holder), key);
    }
    if (isNode(current)) span = current;
  }
  return { span: { start: span.start, end: span.end }, prompt, found: current };
}
