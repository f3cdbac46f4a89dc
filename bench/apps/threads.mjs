// The job of each contender: many conversations at once, each a turn at a time, with a model that answers at once.
import { randomBytes } from "node:crypto";
import pg from "pg";
import { expect, range, serve, timed } from "../support/measure.mjs";

const WARM_UP = { threads: 20, turns: 10 };
const words = () => randomBytes(150).toString("base64");

/** It begins with the number of messages that the model was sent. */
export const replyTo = (messages) => `${messages.filter(({ role }) => role !== "system").length} ${words()}`;

async function megabytesIn(connectionString) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  const { rows } = await client.query("SELECT pg_database_size(current_database()) AS bytes");
  await client.end();
  return rows[0].bytes / 1e6;
}

/** `open(url)` gives `say(thread, text)`. A contender may send its model only the last `remembered` earlier messages. */
export function contend(open, remembered = Infinity) {
  return serve({
    async threads(url, threads, turns) {
      const say = await open(url);
      const talk = (name, size) =>
        Promise.all(
          range(size.threads).map(async (thread) => {
            for (let turn = 0; turn < size.turns; turn++) {
              const reply = await say(`${name}-${thread}`, words());
              expect(Number.parseInt(reply, 10), Math.min(2 * turn, remembered) + 1);
            }
          }),
        );
      await talk("warm", WARM_UP);
      const [before, began] = [await megabytesIn(url), process.cpuUsage()];
      const ms = await timed(() => talk("timed", { threads: Number(threads), turns: Number(turns) }));
      const { user, system } = process.cpuUsage(began);
      return {
        value: (1000 * threads * turns) / ms,
        cpuMs: (user + system) / 1000 / (threads * turns),
        storedMb: (await megabytesIn(url)) - before,
      };
    },
  });
}
