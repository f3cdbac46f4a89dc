import { useCallback, useEffect, useState } from "react";
import { monthlyCaps } from "../users.js";
import { api, wordsOf } from "./api.js";

const POLL_MS = 2000;

export function Inbox({ tenant }) {
  const [inbox, setInbox] = useState();
  const [error, setError] = useState();
  const load = useCallback(async () => {
    const [{ questions }, { usd }] = await Promise.all([api("/questions"), api(`/accounts/${tenant}`)]);
    setInbox({ questions, usd });
  }, [tenant]);
  useEffect(() => {
    const look = () => load().catch(() => {});
    const timer = setInterval(look, POLL_MS);
    look();
    return () => clearInterval(timer);
  }, [load]);
  if (!inbox) return <main aria-busy />;

  function answer({ run_id, id }, approved) {
    setError(undefined);
    api(`/runs/${run_id}/answers`, { answers: { [id]: { approved } } })
      .then(load)
      .catch(setError);
  }

  return (
    <main className="inbox">
      <p className="note">
        This month {tenant} has spent ${inbox.usd.toFixed(4)} of its ${monthlyCaps[tenant]}.
      </p>
      {error && <p role="alert">{wordsOf(error)}</p>}
      {inbox.questions.length === 0 && <p>Nothing waits for you.</p>}
      {inbox.questions.map((question) => (
        <article className="row" key={`${question.run_id} ${question.id}`}>
          <span>
            Refund <b>${question.request.amount}</b> of order {question.request.id} to {question.owner}?
          </span>
          <button type="button" className="primary" onClick={() => answer(question, true)}>
            Approve
          </button>
          <button type="button" onClick={() => answer(question, false)}>
            Deny
          </button>
        </article>
      ))}
    </main>
  );
}
