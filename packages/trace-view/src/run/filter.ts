import type { RunEvent } from "@ain/spec/model";

/** Events of one family share a colour and a filter. */
export const families = ["send", "effect", "result", "error", "finish", "other"] as const;
export type Family = (typeof families)[number];

export function familyOf({ type }: RunEvent): Family {
  if (type === "fail") return "error";
  return families.find((family) => family === type) ?? "other";
}

/** What is empty lets everything through. */
export interface Filter {
  readonly families: readonly Family[];
  /** An agent, with all that is inside it. */
  readonly agent: string;
  readonly text: string;
}

export const noFilter: Filter = { families: [], agent: "", text: "" };

/** Tests values for a text. What events share, such as a conversation's history, is searched once. */
function searcherFor(text: string): (value: unknown) => boolean {
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "iu");
  const known = new Map<unknown, boolean>();
  const holds = (value: unknown): boolean => {
    const isObject = typeof value === "object" && value !== null;
    if (!isObject && String(value).length < 1000) return value !== undefined && pattern.test(String(value));
    let found = known.get(value);
    if (found === undefined) {
      found = isObject ? Object.values(value).some(holds) : pattern.test(String(value));
      known.set(value, found);
    }
    return found;
  };
  return holds;
}

/** The positions of the events that pass. */
export function filtered(events: readonly RunEvent[], { families, agent, text }: Filter): number[] {
  const holds = searcherFor(text);
  const inside = `${agent}/`;
  const passes = (event: RunEvent): boolean =>
    (families.length === 0 || families.includes(familyOf(event))) &&
    (!agent || ("agent" in event && (event.agent === agent || event.agent.startsWith(inside)))) &&
    (!text || Object.entries(event).some(([key, value]) => key !== "at" && key !== "spec" && holds(value)));
  const positions: number[] = [];
  events.forEach((event, position) => {
    if (passes(event)) positions.push(position);
  });
  return positions;
}
