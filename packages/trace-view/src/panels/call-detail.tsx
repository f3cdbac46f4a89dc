import type { VNode } from "preact";
import { Facts, Prose, Section } from "../parts/controls.js";
import { Some, Text, Value } from "../parts/value.js";
import { type Attempt, type Call, modelRequestOf, positionOf, targetOf } from "../run/calls.js";
import { Spend } from "../run/spend.js";
import { modelReplyOf, showCost, showCount, showDuration, showTime } from "../run/wording.js";
import { Prompt, Reply } from "./conversation.js";

export function Failure({
  error,
}: {
  error: { code: string; message: string; reason?: string; fix?: string };
}): VNode {
  return (
    <div class="failure">
      <code>{error.reason ? `${error.code} (${error.reason})` : error.code}</code>
      <Text text={error.message} />
      {error.fix && (
        <p class="text muted">
          <Prose text={error.fix} />
        </p>
      )}
    </div>
  );
}

interface Props {
  readonly call: Call;
  readonly attempt: Attempt;
  readonly select: (position: number) => void;
}

function Attempts({ call, attempt, select }: Props): VNode {
  return (
    <div class="attempts">
      <Some items={call.attempts}>
        {(each) => (
          <button
            key={each.opened}
            type="button"
            aria-current={each === attempt}
            data-failed={each.outcome?.type === "error"}
            onClick={() => select(positionOf(each))}
          >
            {each.opened === each.closed ? "Your decision" : `Attempt ${each.intent.attempt ?? 1}`}
          </button>
        )}
      </Some>
    </div>
  );
}

function factsOf({ intent, outcome }: Attempt): Record<string, string | false | undefined> {
  const request = modelRequestOf(intent);
  const usage = outcome?.usage;
  const retryAt = outcome?.type === "error" ? outcome.retry_at : undefined;
  return {
    [request ? "Model" : "Effect"]: `${targetOf(intent)}${intent.write ? ", a write" : ""}`,
    "In place of": request?.alias,
    Due: intent.wake_at !== undefined && showTime(intent.wake_at),
    Took: outcome ? showDuration(Math.max(0, outcome.at - intent.at)) : "no outcome yet",
    Tokens: usage && `${showCount(usage.input_tokens)} in, ${showCount(usage.output_tokens)} out`,
    Cost: (outcome?.usd !== undefined || outcome?.unpriced) && showCost(new Spend().book(outcome)),
    Source: outcome?.type !== "cancel" && outcome?.source,
    Refused: outcome?.type === "result" && outcome.problem,
    Cancelled: outcome?.type === "cancel" && "while in flight",
    "In doubt": outcome?.type !== "result" && outcome?.in_doubt && "it may or may not have happened",
    Retry: outcome && retryAt !== undefined && `after ${showDuration(retryAt - outcome.at)}`,
  };
}

/** An attempt as a whole, whichever of its events is selected. */
export function CallDetail(props: Props): VNode {
  const { call, attempt } = props;
  const { intent, outcome } = attempt;
  const request = modelRequestOf(intent);
  const reply = outcome?.type === "result" ? modelReplyOf(outcome.value, call) : undefined;
  return (
    <>
      {call.attempts.length > 1 && <Attempts {...props} />}
      {outcome?.type === "error" && <Failure error={outcome.error} />}
      <Facts facts={factsOf(attempt)} />
      <Section title={request ? "Prompt" : "Request"}>
        {request ? <Prompt request={request} /> : <Value value={intent.request} />}
      </Section>
      {outcome?.type === "result" && (
        <Section title="Answer">{reply ? <Reply reply={reply} /> : <Value value={outcome.value} />}</Section>
      )}
    </>
  );
}
