/** What is carried from turn to turn, when there is much of it or turns overtake each other. */
import { randomBytes } from "node:crypto";
import { replay } from "@ain/runtime";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openStorage } from "../src/db/open.js";
import { said, shopModel } from "./apps.js";

const NOTED = `effect refund in { amount: int } out string approve if msg.amount > 20
  flow Shop { in string -> bot  state turns: int = 0  state notes: string[] = []
    agent bot = llm(model: "mock-fast", system: "Be kind.", memory: true, tools: [refund], max_tokens: 100)
    agent count = emit(value: turns + 1)
    bot.out -> count set { notes: notes + [input] }  count.out -> out set { turns: msg } }`;

const noise = (length) => randomBytes(length / 2).toString("hex");

export function longThreadSuite(setUp) {
  async function shop(source = NOTED, paid = "paid") {
    const rig = await setUp();
    const llm = vi.fn(shopModel);
    const open = () => rig.open({ flows: { shop: source }, effects: { llm, refund: () => paid } });
    const app = open();
    return {
      ...{ ...rig, app, seen: () => said(llm.mock.lastCall[0]) },
      say: async (text) => (await app.start("shop", text, { thread: "t" })).result(),
      /** In a process that has never seen the thread. */
      approve: async ({ run_id, waiting }) =>
        (await open().answer(run_id, { [waiting[0].id]: { approved: true } })).result(),
    };
  }

  describe("a long thread", () => {
    test("stores no earlier turn again, yet a turn resumes and replays with them all", async () => {
      const { app, say, approve, seen, store } = await shop();
      const storage = await openStorage(store);
      onTestFinished(() => storage.close());
      const texts = Array.from({ length: 12 }, () => noise(100));
      for (const text of texts) await say(text);
      const waiting = await say("refund 90");
      expect((await approve(waiting)).outputs.out).toEqual([13]);
      expect(seen().slice(0, -3)).toEqual(
        texts.flatMap((text) => [`user: ${text}`, `assistant: re: ${text}`]),
      );

      const raw = { store: storage.journals, runId: waiting.run_id };
      const log = await raw.store.open(raw.runId);
      const { snapshot, start, events } = await log.latest();
      const stored = [snapshot, start];
      for await (const batch of events) stored.push(batch);
      await log.close();
      for await (const batch of raw.store.read(raw.runId)) stored.push(batch);
      const entries = await storage.database.query("SELECT doc FROM ain_app_turns WHERE place > 12");
      expect(texts.filter((text) => JSON.stringify([stored, entries]).includes(text))).toEqual([]);

      expect(await replay(await app.journal(raw.runId))).toMatchObject({
        status: "done",
        outputs: { out: [13] },
      });
      await expect(replay(raw)).rejects.toMatchObject({ fix: expect.stringContaining("app.journal") });
    });

    test("a turn that let others pass goes on with the state that they left", async () => {
      const { say, approve } = await shop();
      const waiting = await say("refund 90");
      const counts = [await say("one"), await say("two"), await approve(waiting), await say("three")];
      expect(counts.map(({ outputs }) => outputs.out[0])).toEqual([1, 2, 3, 4]);
    });

    test("goes on from a trimmed memory, also one that is trimmed after an approval", async () => {
      const source = NOTED.replace("agent bot", "budget { tokens: 20000 }  agent bot");
      const { say, approve, seen } = await shop(source, noise(2000));
      const lengths = [];
      // Up to the turn before the second trim.
      for (let trims = 0; trims < 1 || lengths.at(-1) < Math.max(...lengths); ) {
        await say(noise(400));
        trims += Number(seen().length < lengths.at(-1));
        lengths.push(seen().length);
      }
      const waiting = await say("refund 90");
      const before = seen().length;
      await approve(waiting);
      expect(seen().length).toBeLessThan(before);
      await say("thanks");
      expect(seen().slice(-3)).toEqual([
        expect.stringContaining("that was pending has ended"),
        expect.stringContaining("assistant: re: "),
        "user: thanks",
      ]);
      expect(seen().filter((line) => line.startsWith("system"))).toEqual([]);
    });
  });
}
