/** What an id says beyond its agent: which input, item, round or tool call it belongs to. */

interface Mark {
  readonly noun: "input" | "item" | "round" | "call";
  readonly number: number;
}

/** Items keep the numbers that the flow sees, from 0. Rounds and calls count from 1. */
function marksOf(id: string): Mark[] {
  return Array.from(
    id.matchAll(/^([1-9]\d*)(?=\/)|\/(\d+)(?=\/)|\.(\d+)|:(\d+)(?=\/)/g),
    ([, input, item, round, call]) => {
      if (input) return { noun: "input", number: Number(input) };
      if (item) return { noun: "item", number: Number(item) };
      return round ? { noun: "round", number: Number(round) } : { noun: "call", number: Number(call) + 1 };
    },
  );
}

/** An agent's own name, without the scopes around it. */
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** To follow the name in a list: `[3] #2` is the second round of item 3. */
export function suffixOf(id: string): string {
  let [items, others] = ["", ""];
  for (const { noun, number } of marksOf(id)) {
    if (noun === "item") items += `[${number}]`;
    else others += noun === "round" ? ` #${number}` : ` ${noun} ${number}`;
  }
  return items + others;
}

/** In words: `findings/read, item 3, round 2`. */
export function placeOf({ id = "", agent }: { id?: string | undefined; agent: string }): string {
  return [agent, ...marksOf(id).map(({ noun, number }) => `${noun} ${number}`)].join(", ");
}
