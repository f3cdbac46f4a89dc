import { join } from "node:path";
import type { RunEvent } from "@ain/spec/model";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { exportJournal, type RunLog, readEvents, type Snapshot, type Store } from "../src/index.js";
import { all, finish, noise, sampleRun, send, start, T0 } from "./events.js";

export async function commit(log: RunLog, events: RunEvent[]): Promise<RunLog> {
  for (const event of events) log.append(event);
  await log.sync();
  return log;
}

export async function stored(store: Store, runId: string, ...events: RunEvent[]): Promise<void> {
  await (await commit(await store.create(runId), [start(runId), ...events])).close();
}

/** What every store must do. `twoStores` gives two handles on one empty store, as two processes would have. */
export function storeConformance(twoStores: () => Promise<[Store, Store]>): void {
  test("gives back what was synced, to a reader and to the next owner", async () => {
    const [one, other] = await twoStores();
    const events = [...sampleRun(), send("\0\ud83d\\u0000"), send(noise(1, 100).repeat(30_000))];
    await (await commit(await one.create("r"), events)).close();
    expect(await all(other.read("r"))).toEqual(events);
    const log = await other.open("r");
    expect(await all(log.events())).toEqual(events);
    await (await commit(log, events.slice(1))).close();
    expect(await all(one.read("r"))).toEqual([...events, ...events.slice(1)]);
  });

  test("gives the next owner the last snapshot and what follows it, and readers only events", async () => {
    const [one, other] = await twoStores();
    const events = [start()];
    await (await commit(await one.create("r"), events)).close();
    let snapshot: Snapshot | undefined;
    for (let n = 1; n <= 12; n++) {
      const log = await (n % 2 ? one : other).open("r");
      const latest = await log.latest();
      expect([latest.start, latest.snapshot]).toEqual([start(), snapshot]);
      expect(await all(latest.events)).toEqual(events.slice(snapshot?.events ?? 1));
      const history = [...(latest.snapshot?.state.history ?? []), ...Array(20).fill(`turn ${n}`)];
      const turn = Array.from({ length: 20 }, (_, i) => send({ history, text: noise(n * 20 + i) }, n));
      for (const event of turn) log.append(event);
      snapshot = { state: { history }, events: events.push(...turn) };
      log.snapshot(snapshot.state);
      events.push(finish("waiting"));
      await (await commit(log, events.slice(-1))).close();
    }
    expect(await all(one.read("r"))).toEqual(events);
    expect(await all(one.read("r", { after: 200 }))).toEqual(events.slice(200));
    expect(await one.list()).toMatchObject([{ flow: "Demo", status: "waiting" }]);
  });

  test("a new log has no events", async () => {
    const [store] = await twoStores();
    const log = await store.create("r");
    expect(await all(log.events())).toEqual([]);
    await log.close();
  });

  test("never replaces a run, owned or not", async () => {
    const [one, other] = await twoStores();
    const log = await one.create("r");
    await expect(other.create("r")).rejects.toMatchObject({ code: "journal_exists" });
    await (await commit(log, [start()])).close();
    await expect(other.create("r")).rejects.toMatchObject({ code: "journal_exists" });
    expect(await all(one.read("r"))).toEqual([start()]);
  });

  test("frees the id of a run that never stored its start", async () => {
    const [one, other] = await twoStores();
    await (await one.create("r")).close();
    expect(await other.list()).toEqual([]);
    await stored(other, "r");
    expect(await all(one.read("r"))).toEqual([start()]);
  });

  test("says when there is no such run", async () => {
    const [store] = await twoStores();
    await expect(store.open("r")).rejects.toMatchObject({ code: "file_not_found" });
    await expect(all(store.read("r"))).rejects.toMatchObject({ code: "file_not_found" });
  });

  test.each([
    ["create", "journal_exists"],
    ["open", "run_locked"],
  ] as const)("lets one of many who %s at once be the owner", async (method, code) => {
    const stores = await twoStores();
    if (method === "open") await stored(stores[0], "r");
    const tries = await Promise.allSettled([...stores, ...stores].map((store) => store[method]("r")));
    const refusals = tries.flatMap((each) => (each.status === "rejected" ? [each.reason.code] : []));
    expect(refusals).toEqual([code, code, code]);
    for (const each of tries) if (each.status === "fulfilled") await each.value.close();
  });

  test("keeps the order of overlapping syncs, and each covers what came before it", async () => {
    const [one, other] = await twoStores();
    const log = await commit(await one.create("r"), [start()]);
    const events = Array.from({ length: 40 }, (_, n) => send(n, n));
    const checks = [];
    for (const [n, event] of events.entries()) {
      checks.push(commit(log, [event]).then(async () => (await all(other.read("r"))).length > n + 1));
      if (n % 3 === 0) await new Promise(setImmediate);
    }
    expect(await Promise.all(checks)).not.toContain(false);
    await log.close();
    expect(await all(other.read("r", { after: 1 }))).toEqual(events);
  });

  test("takes nothing once it is closed", async () => {
    const [store] = await twoStores();
    const log = await commit(await store.create("r"), [start()]);
    await Promise.all([log.close(), log.close()]);
    await expect(commit(log, [send(1)])).rejects.toMatchObject({ code: "storage_failed" });
    expect(await all(store.read("r"))).toEqual([start()]);
  });

  test("reads from any cursor", async () => {
    const [store] = await twoStores();
    const events = sampleRun();
    await stored(store, "r", ...events.slice(1));
    for (let after = 0; after <= events.length + 1; after++) {
      expect(await all(store.read("r", { after }))).toEqual(events.slice(after));
    }
    await expect(all(store.read("r", { after: -1 }))).rejects.toMatchObject({ code: "invalid_argument" });
  });

  test("follows a run from before its start, across owners, until the signal aborts", async () => {
    const [one, other] = await twoStores();
    const stop = new AbortController();
    const first = await one.create("r");
    const seen: RunEvent[] = [];
    const following = (async () => {
      for await (const batch of other.read("r", { after: 1, follow: true, signal: stop.signal }))
        seen.push(...batch);
    })();
    const events = Array.from({ length: 200 }, (_, n) => send(noise(n), n));
    for (const event of [start(), ...events.slice(0, -1)]) await commit(first, [event]);
    await first.close();
    const second = await one.open("r");
    await all(second.events());
    await (await commit(second, events.slice(-1))).close();
    await expect.poll(() => seen.length, { timeout: 60_000 }).toBe(events.length);
    stop.abort();
    await following;
    expect(seen).toEqual(events);
  });

  test("keeps apart ids that a file system or a query would confuse", async () => {
    const [store] = await twoStores();
    const ids = [
      "a",
      "A",
      "../a",
      "a/b",
      "a_b",
      ".",
      "nul",
      "é",
      "e\u0301",
      `'"{,}\\`,
      "NULL",
      "x".repeat(200),
      "😀",
    ];
    await Promise.all(ids.map((id) => stored(store, id)));
    for (const id of ids) expect(await all(store.read(id))).toEqual([start(id)]);
    expect((await store.list()).map((run) => run.run_id)).toEqual(ids.toSorted());
    for (const id of ["", "a\0", "\ud83d", "x".repeat(201)]) {
      await expect(store.create(id)).rejects.toMatchObject({ code: "invalid_argument" });
    }
  });

  test("lists runs by status, and those that are due", async () => {
    const [one, other] = await twoStores();
    const waiting = [{ id: "0/ask.1:0", prompt: "Go on?\0", schema: {} }];
    const [past, future] = ["2020-01-01T00:00:00.000Z", "2999-01-01T00:00:00.000Z"];
    await stored(one, "asks", finish("waiting", { waiting, wake_at: future }));
    await stored(one, "crashed", finish("waiting"), { type: "resume", at: T0 });
    await stored(one, "done", finish("done"));
    await stored(one, "doubts", finish("waiting", { in_doubt: [{ id: "x" }], wake_at: past }));
    await stored(one, "failed", finish("failed", { wake_at: past }));
    await stored(one, "limited", finish("stopped"));
    await stored(one, "signalled", { type: "stop", at: T0 }, finish("stopped"));
    await stored(one, "wakes", finish("waiting", { wake_at: past }));
    await stored(one, "woken", finish("waiting", { wake_at: past }));
    const owned = [await commit(await one.create("live"), [start("live")]), await one.open("woken")];
    const ids = async (options) => (await other.list(options)).map((run) => run.run_id);

    expect(await ids({ due: true })).toEqual(["crashed", "signalled", "wakes"]);
    expect(await ids({ due: true, status: "waiting" })).toEqual(["wakes"]);
    expect(await ids({ status: "running" })).toEqual(["live"]);
    expect(await ids({ status: ["interrupted", "done"] })).toEqual(["crashed", "done"]);
    expect((await other.list())[0]).toEqual({
      run_id: "asks",
      flow: "Demo",
      status: "waiting",
      waiting,
      wake_at: future,
      started_at: new Date(T0).toISOString(),
      updated_at: new Date(T0).toISOString(),
    });
    for (const log of owned) await log.close();
    expect(await ids({ due: true })).toEqual(["crashed", "live", "signalled", "wakes", "woken"]);
  });

  test("lists runs by the age of their last event, and by id", async () => {
    const [store] = await twoStores();
    const hoursAgo = (hours) => Date.now() - hours * 3_600_000;
    for (const [id, hours] of Object.entries({ old: 48, recent: 1 })) {
      const events = [{ ...start(id), at: hoursAgo(72) }, finish("done", { at: hoursAgo(hours) })];
      await (await commit(await store.create(id), events)).close();
    }
    const ids = async (options) => (await store.list(options)).map((run) => run.run_id);
    expect(await ids({ olderThanMs: 86_400_000 })).toEqual(["old"]);
    expect(await ids({ newerThanMs: 86_400_000 })).toEqual(["recent"]);
    expect([await ids({ runId: "old" }), await ids({ runId: "other" })]).toEqual([["old"], []]);
    await expect(ids({ olderThanMs: Number.NaN })).rejects.toMatchObject({ code: "invalid_argument" });
  });

  test("deletes a run that has no owner, and frees its id", async () => {
    const [one, other] = await twoStores();
    await stored(one, "kept");
    const log = await commit(await one.create("r"), [start(), send(1)]);
    await expect(other.delete("r")).rejects.toMatchObject({ code: "run_locked" });
    await log.close();
    await other.requestCancel("r");
    await other.delete("r");
    await expect(other.delete("r")).rejects.toMatchObject({ code: "file_not_found" });
    await expect(other.requestCancel("r")).rejects.toMatchObject({ code: "file_not_found" });
    expect((await one.list()).map((run) => run.run_id)).toEqual(["kept"]);
    const again = await one.create("r");
    const told = vi.fn();
    again.onCancelRequest(told);
    await (await commit(again, [start()])).close();
    expect([await all(other.read("r")), told.mock.calls]).toEqual([[start()], []]);
  });

  test("tells an owner of a request to cancel: by its next commit, while it is idle, or as it opens", async () => {
    const [one, other] = await twoStores();
    const told = { busy: vi.fn(), idle: vi.fn(), later: vi.fn(), spared: vi.fn() };
    const logs = {};
    for (const id of ["busy", "idle", "spared"]) {
      logs[id] = await commit(await one.create(id), [start(id)]);
      logs[id].onCancelRequest(told[id]);
    }
    await stored(one, "later");
    for (const id of ["later", "later", "idle", "busy"]) await other.requestCancel(id);
    await commit(logs.busy, [send(1)]);
    expect(told.busy).toHaveBeenCalled();
    await expect.poll(() => told.idle.mock.calls, { timeout: 60_000 }).toHaveLength(1);
    logs.later = await one.open("later");
    logs.later.onCancelRequest(told.later);
    expect(Object.values(told).map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1, 0]);
    expect(await all(logs.later.events())).toEqual([start("later")]);
    for (const log of Object.values(logs)) await log.close();
  });

  test("exports a run as a journal file, and never over another", async () => {
    const [store] = await twoStores();
    const path = join(scratchFolder(), "export.jsonl");
    await stored(store, "r", ...sampleRun().slice(1));
    await exportJournal(store, "r", path);
    await expect(exportJournal(store, "r", path)).rejects.toMatchObject({ code: "journal_exists" });
    expect(await all(readEvents(path))).toEqual(sampleRun());
  });
}
