import type { ListOptions, StoredStatus } from "@ain/journal";
import type { OptionSpec } from "../command.js";
import { badValue, milliseconds } from "../option-values.js";

export interface FilterFlags {
  status?: string[];
  olderThan?: string;
  newerThan?: string;
}

const statuses = Object.keys({
  running: true,
  interrupted: true,
  waiting: true,
  stopped: true,
  failed: true,
  done: true,
  cancelled: true,
} satisfies Record<StoredStatus, true>);

export const filterOptions: readonly OptionSpec[] = [
  { flags: "--status <status>", help: `only runs that are ${statuses.join(", ")}`, repeats: true },
  {
    flags: "--older-than <duration>",
    help: "only runs that last changed at least this long ago, such as 30d",
  },
  { flags: "--newer-than <duration>", help: "only runs that changed since this long ago" },
];

export function filterOf({ status, olderThan, newerThan }: FilterFlags): ListOptions {
  return {
    status: status?.flatMap((each) => each.split(",")).map((each) => statusOf(each.trim())),
    olderThanMs: ageOf("--older-than", olderThan),
    newerThanMs: ageOf("--newer-than", newerThan),
  };
}

function statusOf(given: string): StoredStatus {
  if (statuses.includes(given)) return given as StoredStatus;
  throw badValue("--status", given, `some of ${statuses.join(", ")}`, "done,cancelled");
}

function ageOf(flag: string, given: string | undefined): number | undefined {
  const age = given === undefined ? undefined : milliseconds(given);
  if (given !== undefined && age === undefined)
    throw badValue(flag, given, "a duration with its unit", "30d");
  return age;
}
