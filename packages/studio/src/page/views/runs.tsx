import type { VNode } from "preact";
import type { ListedRun, Overview } from "../../protocol.js";
import { withQuery } from "../api/client.js";
import { useLoaded } from "../api/hooks.js";
import { Heading, Trouble } from "../marks.js";
import { ChoiceFilter, Pager, RunTable, TextFilter } from "../parts/lists.js";
import type { Query } from "../place.js";

const statuses = ["running", "queued", "waiting", "held", "done", "failed", "cancelled"];
const choices = (all: string, values: Iterable<string>): [string, string][] => [
  ["", all],
  ...Array.from(values, (value): [string, string] => [value, value]),
];

export function RunsView({ query, flows }: { query: Query; flows: Overview["flows"] }): VNode {
  const { search, flow, status, tag, cursor } = query;
  // A search reads the whole table, so it is not repeated unasked.
  const { data, problem } = useLoaded<{ runs: ListedRun[]; cursor?: string }>(
    withQuery("/studio/runs", { search, flow, status, tag, cursor }),
    search ? Infinity : 2000,
  );
  const names = new Set([
    ...flows.map(({ name }) => name),
    ...(data?.runs.map((run) => run.flow) ?? []),
    ...(flow ? [flow] : []),
  ]);
  return (
    <>
      <Heading title="Runs" />
      <search class="buttons">
        <TextFilter name="search" label="Search ids, inputs and results" query={query} />
        <ChoiceFilter name="flow" label="Flow" query={query} options={choices("All flows", names)} />
        <ChoiceFilter name="status" label="Status" query={query} options={choices("Any status", statuses)} />
        <TextFilter name="tag" label="Tag, as name=value" query={query} />
      </search>
      <Trouble problem={problem} />
      {data && (
        <div class="panel whole">
          {data.runs.length > 0 ? (
            <RunTable runs={data.runs} />
          ) : (
            <p class="empty">
              {search || flow || status || tag ? "No run matches." : "No run yet. Choose a flow, and run it."}
            </p>
          )}
        </div>
      )}
      <Pager query={query} next={data?.cursor} />
    </>
  );
}
