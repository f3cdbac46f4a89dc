import type { VNode } from "preact";
import type { Inbox, Mode } from "../../protocol.js";
import { withQuery } from "../api/client.js";
import { useLoaded } from "../api/hooks.js";
import { Badge, Heading, shortId, Trouble } from "../marks.js";
import { Pager } from "../parts/lists.js";
import { DoubtCard, QuestionCard } from "../parts/questions.js";
import { linkTo, type Query } from "../place.js";

function Source({ run_id, flow, mode }: { run_id: string; flow: string; mode?: Mode }): VNode {
  return (
    <>
      <Badge of={mode} />
      <a class="aside mono" href={linkTo(["runs", run_id])}>
        {flow} · {shortId(run_id)}
      </a>
    </>
  );
}

export function InboxView({ query }: { query: Query }): VNode {
  const { data, problem } = useLoaded<Inbox>(withQuery("/studio/inbox", { cursor: query.cursor }));
  const { questions = [], doubts = [] } = data ?? {};
  return (
    <>
      <Heading title="Inbox" />
      <Trouble problem={problem} />
      <div class="cards narrow">
        {doubts.map((doubt) => (
          <DoubtCard
            key={`${doubt.run_id} ${doubt.id}`}
            doubt={doubt}
            source={<Source {...doubt} mode="real" />}
          />
        ))}
        {questions.map((question) => (
          <QuestionCard
            key={`${question.run_id} ${question.id}`}
            runId={question.run_id}
            question={question}
            source={<Source {...question} />}
          />
        ))}
        {data && questions.length + doubts.length === 0 && (
          <p class="panel empty">
            Nothing waits for you. Questions, approvals and writes in doubt come here.
          </p>
        )}
        <Pager query={query} next={data?.cursor} />
      </div>
    </>
  );
}
