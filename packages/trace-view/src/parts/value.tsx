/** Values of any size, shown in full on request. Everything here becomes a text node, never markup. */
import { isList, isRecord, type Json } from "@ain/spec/model";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { plural, preview, showCount } from "../run/wording.js";
import { Marked } from "./marked.js";

const FIRST_CHARACTERS = 20_000;
const FIRST_ITEMS = 30;
const OPEN_DEPTH = 3;

/** Stands in for its children until it is pressed. */
export function Folded({ label, children }: { label: string; children: () => ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  if (open) return <>{children()}</>;
  return (
    <button type="button" class="more" onClick={() => setOpen(true)}>
      {label}
    </button>
  );
}

export function Text({ text }: { text: string }): VNode {
  const rest = text.length - FIRST_CHARACTERS;
  return (
    <div class="text">
      <Marked text={text.slice(0, FIRST_CHARACTERS)} />
      {rest > 0 && (
        <Folded label={`Show ${plural(rest, "more character")}`}>
          {() => <Marked text={text.slice(FIRST_CHARACTERS)} />}
        </Folded>
      )}
    </div>
  );
}

/** The first items of a list, and four times as many at each press. */
export function Some<T>({ items, children }: { items: readonly T[]; children: (item: T) => VNode }): VNode {
  const [shown, setShown] = useState(FIRST_ITEMS);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 4)}>
          Show more of the {showCount(items.length)}
        </button>
      )}
    </>
  );
}

export function Value({ value, depth = 0 }: { value: Json; depth?: number }): VNode {
  if (typeof value === "string" && value) return <Text text={value} />;
  const entries = isList(value) || isRecord(value) ? Object.entries(value) : [];
  if (entries.length === 0)
    return (
      <code class="literal">
        <Marked text={JSON.stringify(value)} />
      </code>
    );
  if (depth >= OPEN_DEPTH)
    return <Folded label={preview(value)}>{() => <Value value={value} depth={1} />}</Folded>;
  return (
    <div class="fields">
      <Some items={entries}>
        {([key, item]) => (
          <div class="field" key={key}>
            <bdi class="key">
              <Marked text={key} />
            </bdi>
            <Value value={item} depth={depth + 1} />
          </div>
        )}
      </Some>
    </div>
  );
}
