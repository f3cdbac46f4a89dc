import { isOperation, showType } from "@ain/spec/model";
import { type Hover, MarkupKind, type Position } from "vscode-languageserver";
import type { Mention } from "../names/mention.js";
import { mentionAt } from "../names/mentions.js";
import { type Offer, offerOf, offersAt } from "../names/offers.js";
import { offsetOf, rangeOf, type View } from "../workspace.js";

export function hover(view: View, position: Position): Hover | undefined {
  const { source } = view.program.main;
  const mention = mentionAt(view, offsetOf(source, position));
  if (!mention) return undefined;
  const { signature, description } = describe(mention, view);
  // A flow may come from a stranger: its text must not close the fence, or load an image.
  const fence = "`".repeat(Math.max(2, ...(signature?.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const parts = [
    signature && `${fence}flow\n${signature}\n${fence}`,
    description?.replace(/[\\[\]<]/g, "\\$&"),
  ];
  const value = parts.filter(Boolean).join("\n\n");
  return value
    ? { contents: { kind: MarkupKind.Markdown, value }, range: rangeOf(source, mention.name) }
    : undefined;
}

function describe(mention: Mention, view: View): Pick<Offer, "signature" | "description"> {
  const { definition, name, expr, role } = mention;
  const isDeclared = definition && role !== "port" && role !== "argument";
  const offer = isDeclared
    ? offerOf(definition, view)
    : offersAt(mention, view).find((each) => each.name === name.text);
  // The type here, which a condition may have narrowed.
  const type = isOperation(expr) ? view.analysis?.typeOf(expr) : undefined;
  const isWritten = type === undefined || definition?.sort === "const";
  return {
    signature: isWritten ? offer?.signature : `${name.text}: ${showType(type)}`,
    description: offer?.description,
  };
}
