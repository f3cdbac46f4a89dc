/** Customers talk, managers approve and operators cancel, while things go wrong. `SEED` picks another run of it. */
import { setTimeout as delay } from "node:timers/promises";
import { expect, vi } from "vitest";
import { Dice } from "../../../../test/support/dice.js";
import { gate } from "../../../runtime/test/flows.js";
import { LEASE_MS, Members } from "./members.js";
import { startOutside, USD_PER_CALL } from "./outside.js";

const SEED = process.env.SEED ?? "1";
const TENANTS = ["acme", "globex", "initech", "tight"];
/** Two turns of each thread are sent in this time, while a fault strikes. */
const ROUND_MS = 4000;
const AMOUNTS = { chat: 0, refund: 5, approve: 90, contest: 90, abandon: 90, cancel: 5 };
const KINDS = ["chat", "chat", "chat", "chat", ...Object.keys(AMOUNTS)];

const range = (length) => Array.from({ length }, (_, index) => index);
const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 50 });
const threadOf = (turn) => turn.slice(0, turn.lastIndexOf("/"));

/** Gives a member that has model calls in flight, which go on when `release` is called. */
async function caughtInCalls({ members, outside, dice }) {
  const [member, stall] = [dice.pick(members.serving), gate()];
  outside.stalls.set(member.name, stall.opened);
  const stalled = () => outside.calls.filter((call) => call.member === member.name && call.isStalled);
  await until(() => stalled().length >= 3);
  return { member, stalled, release: () => outside.stalls.delete(member.name) && stall.open() };
}

const faults = {
  async kill(world) {
    const { member, release } = await caughtInCalls(world);
    await world.members.kill(member);
    release();
    world.killed = member.name;
    await world.members.add("text");
  },
  async pause(world) {
    const { members, outside } = world;
    const { member, stalled, release } = await caughtInCalls(world);
    member.child.kill("SIGSTOP");
    members.remove(member);
    release();
    const isAskedAgain = ({ turn, number }) =>
      outside.calls.some((call) => call.turn === turn && call.number > number);
    await Promise.all([delay(2 * LEASE_MS), until(() => stalled().some(isAskedAgain))]);
    member.child.kill("SIGCONT");
    members.serving.push(member);
  },
  async restart({ database, outside }) {
    const calls = outside.calls.length;
    await until(() => outside.calls.length > calls + 20);
    await database.crash();
    await database.start();
  },
  async deploy({ members }) {
    for (const old of members.serving.slice()) {
      await members.add("words");
      members.remove(old);
      await old.ask("close", []);
      await members.kill(old);
    }
  },
};

/** What people do about a turn once it has been sent. */
async function seeTo(turn, { members, outside }) {
  const { kind, id, name } = turn;
  const cancel = async () => {
    turn.cancelled = await members.call("cancel", id);
    turn.refundsAtCancel = outside.refunds.filter((each) => each === name).length;
  };
  if (kind === "cancel") return delay(turn.waitMs / 20).then(cancel);
  const [question] = (await members.call("result", id)).waiting ?? [];
  if (!question) return;
  await delay(turn.waitMs);
  if (kind === "abandon") return cancel();
  const verdicts = [true, kind === "approve"];
  const tries = verdicts.map((approved, n) =>
    members.call("answer", id, { [question.id]: { approved } }, { by: `m-${n}` }).then(
      () => [approved],
      (error) => (error.code === "already_answered" ? [] : Promise.reject(error)),
    ),
  );
  const accepted = new Set((await Promise.all(tries)).flat());
  expect(accepted.size, name).toBe(1);
  turn.isApproved = accepted.has(true);
}

/** An operator asks the payment service about each write in doubt. */
async function finalResult({ id, name }, { members, outside }) {
  for (;;) {
    const result = await members.call("result", id);
    const [doubt] = result.status === "waiting" ? (result.in_doubt ?? []) : [];
    if (!doubt) return result;
    if (outside.refunds.includes(name)) await members.call("answer", id, { [doubt.id]: "paid" });
    else await members.call("resume", id, { retry: [doubt.id] });
  }
}

export async function serveThrough(names, { store, database, processes, threads: count, dump }) {
  const [dice, outside] = [new Dice("faults", SEED), await startOutside()];
  const members = new Members(store, outside.url, new Dice("balancer", SEED));
  const world = { members, outside, dice, database, killed: undefined };
  await Promise.all(range(processes).map(() => members.add("text")));
  const threads = range(count).map((n) => {
    const tenant = TENANTS[n % TENANTS.length];
    const turns = range(2 * names.length + 1).map((place) => ({
      ...{ name: `${tenant}/${n}/${place}`, tenant, waitMs: dice.below(ROUND_MS / 2) },
      kind: place === 2 * names.length ? "chat" : dice.pick(KINDS),
    }));
    return { tenant, thread: `${tenant}/${n}`, turns };
  });
  const turns = threads.flatMap((thread) => thread.turns);
  // The tight account runs out in the last rounds.
  const limits = Object.fromEntries(
    TENANTS.map((tenant) => [tenant, tenant === "tight" ? (turns.length / 4) * USD_PER_CALL : 10]),
  );
  for (const tenant of TENANTS) await members.call("setLimit", tenant, { usd: limits[tenant] });

  const followUps = [];
  const send = (from, to) =>
    threads.map(async ({ tenant, thread, turns }) => {
      for (const turn of turns.slice(from, to)) {
        await delay(turn.waitMs);
        const options = { thread, owner: tenant, account: tenant, tags: { tenant }, key: turn.name };
        turn.id = await members.call("start", `${turn.name} ${AMOUNTS[turn.kind]}`, options);
        followUps.push(seeTo(turn, world).catch((error) => error));
      }
    });
  for (const [round, name] of names.entries())
    await Promise.all([faults[name](world), ...send(2 * round, 2 * round + 2)]);
  expect((await Promise.all(followUps)).filter(Boolean)).toEqual([]);
  await Promise.all(turns.filter(({ id }) => id).map((turn) => finalResult(turn, world)));
  await Promise.all(send(2 * names.length));
  await Promise.all(
    turns.map(async (turn) => Object.assign(turn, { result: await finalResult(turn, world) })),
  );

  await checkTurns(threads, world);
  checkWrites(turns, world);
  await checkAccounts(limits, turns, world, await dump());
  await until(() => turns.every(({ id }) => outside.settled.has(id)));
  await checkDelete(threads, world, dump);
  expect(members.reports.filter(({ code }) => code !== "store_unavailable")).toEqual([]);
}

async function checkTurns(threads, { members, outside }) {
  const turns = threads.flatMap((thread) => thread.turns);
  const { runs } = await members.call("list", { limit: 1000 });
  expect(runs.map(({ id }) => id).sort()).toEqual(turns.map(({ id }) => id).sort());
  const isAsExpected = ({ result: { status, error }, cancelled, tenant }) =>
    cancelled
      ? status === cancelled.status
      : status === "done" || (tenant === "tight" && error?.reason === "account_limit");
  expect(turns.filter((turn) => !isAsExpected(turn))).toEqual([]);
  expect(turns.some(({ result }) => result.status === "failed")).toBe(true);

  const done = turns.filter(({ result }) => result.status === "done");
  const checkText = async ({ id, name, result }) => {
    expect(result.outputs.out).toEqual([expect.stringMatching(`^Filed ${name} call-\\d+$`)]);
    expect(`Filed ${await members.call("streamed", id)}`).toBe(result.outputs.out[0]);
  };
  await Promise.all(done.map(checkText));

  // Each request has every earlier turn that came to an end, once and in order, and no later one.
  for (const { turn, heard } of outside.calls) {
    const sent = turns.filter(({ name }) => threadOf(name) === threadOf(turn)).map(({ name }) => name);
    const soFar = sent.slice(0, sent.indexOf(turn) + 1);
    const mustBeHeard = (name) => heard.includes(name) || done.some((each) => each.name === name);
    expect(heard).toEqual(soFar.filter(mustBeHeard));
  }
  for (const { thread, tenant, turns } of threads) {
    const asked = (await members.call("messages", thread, { owner: tenant })).filter(
      ({ role }) => role === "user",
    );
    const isListed = ({ id, result }) =>
      result.status !== "cancelled" || asked.some(({ run_id }) => run_id === id);
    expect(asked.map(({ run_id }) => run_id)).toEqual(turns.filter(isListed).map(({ id }) => id));
  }
}

function checkWrites(turns, { outside }) {
  for (const { name, kind, result, cancelled, refundsAtCancel, isApproved } of turns) {
    const made = outside.refunds.filter((each) => each === name).length;
    const isAllowed = kind === "refund" || kind === "cancel" || isApproved === true;
    // A write that a paused process had begun is reported in doubt, and may land later.
    if (cancelled && !cancelled.in_doubt) expect(made, name).toBe(refundsAtCancel);
    if (result.status === "done") expect(made, name).toBe(Number(isAllowed));
    else expect(made, name).toBeLessThanOrEqual(Number(isAllowed));
  }
  const outcomes = turns.map(({ isApproved, result }) => `${isApproved} ${result.status}`);
  expect(outcomes).toEqual(expect.arrayContaining(["true done", "undefined cancelled"]));
}

/**
 * A call is booked at what was billed, unless nobody lived to learn that: its process was killed, or a cancel hung up on
 * it. Such a call is booked at its worst case, as an estimate.
 */
async function checkAccounts(limits, turns, { members, outside, killed }, stored) {
  const recorded = new Set(stored.match(/call-\d+/g));
  const cancelled = new Set(turns.filter((turn) => turn.cancelled).map(({ name }) => name));
  for (const tenant of TENANTS) {
    await until(async () => (await members.call("spent", tenant)).held_usd === 0);
    const { total_usd, estimated_usd } = await members.call("spent", tenant);
    const calls = outside.calls.filter(({ turn }) => turn.startsWith(tenant));
    const billed = calls.length * USD_PER_CALL;
    const cutOff = calls.filter(({ member, isStalled }) => member === killed && isStalled);
    const mayBeCutOff = calls.filter(
      ({ member, turn, number }) =>
        (member === killed || cancelled.has(turn)) && !recorded.has(`call-${number}`),
    );
    const estimated = Math.round((billed - (total_usd - estimated_usd)) / USD_PER_CALL);
    expect(total_usd - estimated_usd, tenant).toBeCloseTo(billed - estimated * USD_PER_CALL, 9);
    expect(estimated, tenant).toBeGreaterThanOrEqual(cutOff.length);
    expect(estimated, tenant).toBeLessThanOrEqual(mayBeCutOff.length);
    expect(billed, tenant).toBeLessThanOrEqual(total_usd + 1e-12);
    expect(total_usd, tenant).toBeLessThanOrEqual(limits[tenant]);
  }
}

async function checkDelete(threads, { members }, dump) {
  const gone = threads.filter(({ tenant }) => tenant === "acme");
  const spent = await members.call("spent", "acme");
  expect(await members.call("delete", { tags: { tenant: "acme" } })).toEqual({
    ...{ runs: gone.flatMap(({ turns }) => turns).length, threads: gone.length },
    in_doubt: expect.any(Array),
  });
  const left = await dump();
  expect([left.includes("acme/"), left.includes("globex/")]).toEqual([false, true]);
  expect(await members.call("spent", "acme")).toEqual(spent);
}
