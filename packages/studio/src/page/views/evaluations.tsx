import type { VNode } from "preact";
import type { Report } from "../../protocol.js";
import { useLoaded } from "../api/hooks.js";
import { Heading, Trouble, When } from "../marks.js";
import { ChoiceFilter } from "../parts/lists.js";
import type { Query } from "../place.js";

export function EvaluationsView({ query }: { query: Query }): VNode {
  const { data, problem } = useLoaded<{ reports: Report[] }>("/studio/reports");
  const reports = data?.reports ?? [];
  const report = reports.find(({ file }) => file === query.file) ?? reports[0];
  return (
    <>
      <Heading title="Evaluations">
        {report && (
          <ChoiceFilter
            name="file"
            label="Report"
            query={{ file: report.file }}
            options={reports.map(({ file }) => [file, file])}
          />
        )}
        {report && (
          <span class="muted">
            written <When iso={report.written_at} />
          </span>
        )}
      </Heading>
      <Trouble problem={problem} />
      {report && (
        <iframe
          key={`${report.url} ${report.written_at}`}
          class="embedded"
          title={report.file}
          src={report.url}
          sandbox="allow-scripts"
        />
      )}
      {data && !report && (
        <p class="panel empty">
          <span>
            No report yet. <code>ain eval FLOW --cases FILE --score SCORER</code> writes one.
          </span>
        </p>
      )}
    </>
  );
}
