/**
 * An effect that needs approval waits, in the phase `approval`, for a question of its own. That is a `human` effect
 * outside its owner's list, so it shifts no id, takes no step and counts against no row or budget.
 */
import {
  APPROVAL,
  type ApprovalRequest,
  approvalSchema,
  type EffectFailure,
  isRecord,
  type Json,
  jsonEqual,
  preview,
  seal,
} from "@ain/spec/model";
import { type ApprovalTerms, strictest } from "../program/approval.js";
import { type Activation, outwards } from "../state/activation.js";
import type { Effect } from "../state/effect.js";
import type { Run } from "../state/run.js";
import { cancelEffect, enqueue, moveTo, newEffect } from "./effect.js";

export function isApproval({ name }: Pick<Effect, "name">): boolean {
  return name === APPROVAL;
}

export function approvalRequestOf(question: Effect): ApprovalRequest {
  return question.request as unknown as ApprovalRequest;
}

export function isApprovedFor({ approved }: Effect, request: Json): boolean {
  return approved !== undefined && jsonEqual(approved.request, request);
}

function statedTerms(run: Run, { name, request, owner, needsPerson }: Effect): ApprovalTerms | undefined {
  if (name === APPROVAL) return undefined;
  const declared = run.program.operation(name).approval?.(request);
  const listed = owner.phase === "ended" ? undefined : owner.node.behaviour.approval?.(run, owner);
  return declared && listed ? strictest([declared, listed]) : (declared ?? listed ?? (needsPerson && {}));
}

/** The terms on which it must be approved before it starts, if it must. It takes up a spare approval if there is one. */
export function approvalDue(run: Run, effect: Effect): ApprovalTerms | undefined {
  if (isApprovedFor(effect, effect.request)) return undefined;
  const terms = statedTerms(run, effect) ?? (wasNeverApproved(effect) ? {} : undefined);
  return terms && !takeSpare(effect) ? terms : undefined;
}

/** A call that was put to a person waits for their yes, even if an edited flow would not have asked. */
function wasNeverApproved({ asked, approved, name, owner }: Effect): boolean {
  return asked === undefined ? owner.unapproved?.includes(name) === true : approved === undefined;
}

/** `label` and `input` are for the prompt. The rest is the question's data. */
export interface Subject {
  readonly effect: string;
  readonly request: Json;
  readonly label?: string;
  readonly input?: Json;
}

/** Each asking has an id of its own, so that an answer which was meant for one request never approves another. */
export function ask(
  run: Run,
  owner: Activation,
  id: string,
  { effect, request, label = effect, input = request }: Subject,
  { withinMs }: ApprovalTerms,
  subject?: Effect,
): Effect {
  const asked: ApprovalRequest = {
    prompt: `Allow \`${label}\` with ${preview(input, 500)}?`,
    schema: approvalSchema,
    effect,
    request,
    ...(withinMs !== undefined && { within: withinMs }),
  };
  const question = newEffect(
    owner,
    id,
    run.program.operation(APPROVAL),
    seal(asked, "the question"),
    subject,
  );
  enqueue(run, question);
  return question;
}

export function askAbout(run: Run, effect: Effect, terms: ApprovalTerms): void {
  const { id, name, via, request, owner } = effect;
  const label = via === "mcp" && isRecord(request) ? `${name}.${request.tool}` : name;
  const input = run.program.operation(name).inputOf(request);
  const owed = effect.asked === undefined ? (owner.unapproved?.indexOf(name) ?? -1) : -1;
  if (owed >= 0) owner.unapproved?.splice(owed, 1);
  effect.asked = (effect.asked ?? 0) + 1;
  moveTo(run, effect, "approval");
  ask(run, owner, `${id}:${effect.asked}`, { effect: name, request, label, input }, terms, effect);
}

/** Notes a yes on the effect that it is for. The question about a flow or a kind has none, and keeps it itself. */
export function noteAnswer(question: Effect, answer: Json, isSimulated: boolean): void {
  if (!isRecord(answer) || answer.approved !== true) return;
  const approved = question.subject ?? question;
  approved.approved = { request: approvalRequestOf(question).request, ...(isSimulated && { isSimulated }) };
  if (question.subject && !isSimulated) keepForRestarts(question.subject);
}

/** The failure that a settled question stands for, unless its answer was yes. */
export function denialOf(question: Effect): EffectFailure | undefined {
  const answer = question.outcome && "value" in question.outcome ? question.outcome.value : null;
  const { approved, reason } = isRecord(answer) ? answer : { approved: false, reason: null };
  if (approved === true) return undefined;
  const message = `the call of \`${approvalRequestOf(question).effect}\` was denied${reason ? `: ${reason}` : ""}`;
  return { code: "denied", message, delivery: "none" };
}

export const expired: Json = Object.freeze({ approved: false, reason: "nobody approved it in time" });

/** After a migration: a question stays open only if it is still about the request to be sent. */
export function reviewQuestions(run: Run): void {
  for (const effect of [...(run.effects?.values() ?? [])]) {
    const { question } = effect;
    if (!question) continue;
    if (jsonEqual(approvalRequestOf(question).request, effect.request)) continue;
    cancelEffect(run, question);
    effect.question = undefined;
    enqueue(run, effect);
  }
}

/** Whether only a mock or an earlier run has approved it, or the flow or kind that it writes for. */
export function lacksRealApproval(run: Run, effect: Effect): boolean {
  if (isApproval(effect)) return false;
  if (isApprovedFor(effect, effect.request)) return effect.approved?.isSimulated === true;
  if (!effect.write && !run.program.operation(effect.name).idempotent) return false;
  for (let scope = effect.owner.parent; scope; scope = scope.parent)
    if (scope.node.tool && scope.effects?.at(-1)?.approved?.isSimulated) return true;
  return false;
}

/** What a host reports, in place of making an attempt that lacks a real approval. The engine then asks a person. */
export const unapproved: EffectFailure = Object.freeze({
  code: "denied",
  message: "it has not been sent, since no person has approved it yet",
  delivery: "none",
  needs_approval: true,
});

function keep(scope: Activation, { name, request }: Effect, isSpare: boolean): void {
  scope.approvals ??= [];
  scope.approvals.push({ effect: name, request, isSpare });
}

function keepForRestarts(effect: Effect, below?: Activation): void {
  for (const scope of outwards(effect.owner)) {
    if (scope === below) return;
    if (scope.node.behaviour.restarts) keep(scope, effect, false);
  }
}

/** Before a `supervise` starts its member again. No write of it has happened, so the same request is the same call. */
export function spareApprovals(scope: Activation): void {
  scope.approvals &&= scope.approvals.map((kept) => ({ ...kept, isSpare: true }));
}

/** Before an effect is given up by an agent that may ask for it again. */
export function spareApproval(effect: Effect): void {
  if (isApprovedFor(effect, effect.request) && !effect.approved?.isSimulated)
    keep(effect.owner, effect, true);
  else if (effect.asked !== undefined && !effect.approved)
    effect.owner.unapproved = [...(effect.owner.unapproved ?? []), effect.name];
}

function takeSpare(effect: Effect): boolean {
  const { name, request, owner } = effect;
  for (const scope of outwards(owner)) {
    const { approvals = [] } = scope;
    const place = approvals.findIndex(
      (kept) => kept.isSpare && kept.effect === name && jsonEqual(kept.request, request),
    );
    if (place < 0) continue;
    approvals[place] = { effect: name, request, isSpare: false };
    effect.approved = { request };
    if (scope !== owner) keepForRestarts(effect, scope);
    return true;
  }
  return false;
}
