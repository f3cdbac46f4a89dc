import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { postgresStore } from "@ain/journal/postgres";
import { compile } from "@ain/lang";
import { resumeDue } from "@ain/runtime";
import { serve } from "@hono/node-server";
import { refundApp } from "./app.js";
import { standInModel } from "./stand-in.js";

const { DATABASE_URL, API_TOKEN, SHOP_URL, MODEL, PORT = 3000, LEASE_MS = 15_000 } = process.env;
if (!DATABASE_URL || !API_TOKEN) {
  console.error(
    "Set DATABASE_URL to a PostgreSQL database, and API_TOKEN to the token that callers must send.",
  );
  process.exit(2);
}

const source = await readFile(new URL("../../refund.flow", import.meta.url), "utf8");
const { spec } = compile(SHOP_URL ? source.replaceAll("https://shop.example", SHOP_URL) : source);
const store = postgresStore({ connectionString: DATABASE_URL, leaseMs: Number(LEASE_MS) });
const stopping = new AbortController();
const { signal } = stopping;
const options = {
  signal,
  realEffects: true,
  allow: { env: ["SHOP_KEY"] },
  ...(MODEL ? { models: { "mock-strong": MODEL } } : { effects: { llm: standInModel } }),
};

const app = refundApp({ spec, store, options, token: API_TOKEN });
const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(PORT) }, ({ port }) => {
  console.log(`http://127.0.0.1:${port}`);
});
for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stopping.abort());

// Every process does this. The store lets only one of them take each run.
while (!signal.aborted) {
  try {
    for (const { run_id, error } of await resumeDue(store, options)) {
      if (error) console.error(`${run_id}: ${error.message}`);
    }
  } catch (error) {
    console.error(error.message);
  }
  await sleep(1000, undefined, { signal }).catch(() => {});
}

// The signal has stopped the runs of this process, and another will take them up. Event streams never end alone.
setTimeout(() => server.closeAllConnections(), 2000).unref();
server.close(() => store.close());
