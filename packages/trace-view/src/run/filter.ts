import type { RunEvent } from "@ain/spec/model";
import type { Search } from "./search.js";

/** Events of one family share a colour and a filter. */
export const families = ["send", "effect", "result", "error", "finish", "other"] as const;
export type Family = (typeof families)[number];

/** Whether something went wrong here, though the run may have recovered. */
export function isError(event: RunEvent): boolean {
  if (event.type === "timer") return event.purpose === "timeout" || event.purpose === "budget";
  if (event.type === "result") return event.problem !== undefined;
  if (event.type === "cancel") return event.in_doubt === true;
  return event.type === "exhausted" || ("error" in event && event.error !== undefined);
}

export function familyOf(event: RunEvent): Family {
  return isError(event) ? "error" : (families.find((family) => family === event.type) ?? "other");
}

/** What is empty lets everything through. */
export interface Filter {
  readonly families: readonly Family[];
  /** An agent, with all that is inside it. */
  readonly agent: string;
  readonly text: string;
}

export const noFilter: Filter = { families: [], agent: "", text: "" };

/** The positions of the events that pass. `search` stands for the filter's text. */
export function filtered(
  events: readonly RunEvent[],
  { families, agent }: Filter,
  search?: Search,
): number[] {
  const inside = `${agent}/`;
  const passes = (event: RunEvent): boolean =>
    (families.length === 0 ||
      families.some((family) => family === event.type || family === familyOf(event))) &&
    (!agent || ("agent" in event && (event.agent === agent || event.agent.startsWith(inside)))) &&
    (!search || search.finds(event));
  const positions: number[] = [];
  events.forEach((event, position) => {
    if (passes(event)) positions.push(position);
  });
  return positions;
}
