/** A conversation passes through the same checks on each turn, a little longer. These let them skip what they saw. */

type List<Item = unknown> = readonly Item[];

/** Shorter lists are quicker to go through than to look up. */
const WORTH_REMEMBERING = 32;

// V8 copies a frozen list at memory speed only by a lone spread, and reads the copy several times faster.

export function concatenated<Item>(first: List<Item>, second: List<Item>): Item[] {
  return [...first].concat([...second]);
}

/** For how many items two lists begin with the very same ones. */
export function sharedLength(first: List, second: List): number {
  if (first === second) return first.length;
  const [ours, theirs] = [[...first], [...second]];
  const most = Math.min(ours.length, theirs.length);
  let length = 0;
  while (length < most && ours[length] === theirs[length]) length++;
  return length;
}

/**
 * An index in a list's later half, which stays the same until the list has doubled. Many conversations may begin
 * with the same items, but not go on with them.
 */
function anchorOf(list: List): number {
  return 2 ** (31 - Math.clz32(list.length)) - 1;
}

/** Notes on frozen lists, found again for the same list or for one that has grown from it. */
export class ListMemo<Note> {
  readonly #notes = new WeakMap<List, Note>();
  /** Each list's latest version, under the item at its anchor, so that it lives no longer than that item. */
  readonly #latest = new WeakMap<object, List>();

  /** An earlier list with its note, and how many of the first items this one shares with it. */
  recall(list: List): { readonly earlier: List; readonly shared: number; readonly note: Note } | undefined {
    if (list.length < WORTH_REMEMBERING) return undefined;
    const at = anchorOf(list);
    const earlier = this.#notes.has(list) ? list : (this.#sharing(list, at) ?? this.#sharing(list, at >> 1));
    return (
      earlier && { earlier, shared: sharedLength(list, earlier), note: this.#notes.get(earlier) as Note }
    );
  }

  remember(list: List, note: Note): void {
    if (list.length < WORTH_REMEMBERING || !Object.isFrozen(list)) return;
    this.#notes.set(list, note);
    const anchor = list[anchorOf(list)];
    if (typeof anchor === "object" && anchor !== null) this.#latest.set(anchor, list);
  }

  #sharing(list: List, at: number): List | undefined {
    const earlier = this.#latest.get(list[at] as object);
    return earlier?.[0] === list[0] ? earlier : undefined;
  }
}

/** A function that adds up `measure`, which gives whole numbers, over a list. */
export function totalOf<Item>(measure: (item: Item) => number): (list: List<Item>) => number {
  const totals = new ListMemo<number>();
  return (list) => {
    const { earlier = [], shared = 0, note = 0 } = totals.recall(list) ?? {};
    let total = note;
    for (let i = shared; i < earlier.length; i++) total -= measure(earlier[i] as Item);
    for (let i = shared; i < list.length; i++) total += measure(list[i] as Item);
    totals.remember(list, total);
    return total;
  };
}
