// How much of a tool loop's input a real llama.cpp server takes from its cache. It needs `llama-server` on PATH.
import { once } from "node:events";
import { createServer, request as send } from "node:http";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { compile } from "@ain/lang";
import { run } from "@ain/runtime";
import { build } from "esbuild";
import { expect } from "../support/measure.mjs";
import { pathOf } from "../support/processes.mjs";
import { figure, printTable, verdict } from "../support/report.mjs";
import { prompt, system } from "./job.mjs";

const TURNS = 20;

// The tests' own server is in TypeScript, which Node 22.13 does not load.
const outfile = pathOf("generated/llama-server.mjs");
await build({ entryPoints: [pathOf("../test/support/llama-server.ts")], outfile });
const { preferring, protocols, startLlama } = await import(pathToFileURL(outfile));

/** Passes each request on to `baseURL`, and keeps its body. */
async function recorderFor(baseURL, bodies) {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    bodies.push(JSON.parse(body));
    // llama.cpp closes its connection after each stream, so none is kept.
    const onward = send(new URL(request.url, baseURL), { method: "POST", agent: false });
    const [reply] = await once(onward.end(body), "response");
    reply.pipe(response.writeHead(reply.statusCode, { "content-type": reply.headers["content-type"] }));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/v1`;
}

/** What a cache is keyed on, left open at its end. A mark says how far to cache, and is no part of the key. */
function promptOf({ tools, system, instructions, messages, input }) {
  const unmarked = (key, value) => (key === "cache_control" ? undefined : value);
  return JSON.stringify([tools, system ?? instructions, messages ?? input], unmarked).slice(0, -2);
}

async function rowOf(protocol) {
  const llama = await startLlama(preferring("l"));
  try {
    const [env, bodies] = [llama.env(protocol), []];
    env.LOCAL_BASE_URL = await recorderFor(env.LOCAL_BASE_URL, bodies);
    const { spec } = compile(`effect lookup in { urgent: bool } out string idempotent
      flow Help {
        in string -> a
        agent a = llm(model: "local/tiny", system: "${system}", tools: [lookup], max_turns: ${TURNS})
          out { late: bool }
      }`);
    const effects = { lookup: () => "a line of the order ".repeat(8) };
    const { ledger } = await run(spec, { input: prompt, effects, env, realEffects: true, journal: false });
    expect(bodies.length, TURNS);
    const prompts = bodies.map(promptOf);
    const extending = prompts.slice(1).filter((each, turn) => each.startsWith(prompts[turn])).length;
    const marked = bodies.filter((body) => JSON.stringify(body).includes('"cache_control"')).length;
    const share = 1 - (await llama.tokens()).computed / ledger.input_tokens;
    const needsMarks = protocol === "messages";
    return [
      protocol,
      `${extending} of ${TURNS - 1}`,
      needsMarks ? `${marked} of ${TURNS}` : "Needs none",
      figure(ledger.input_tokens),
      `${figure(100 * share)}%`,
      verdict("Over 85%", share > 0.85 && extending === TURNS - 1 && (!needsMarks || marked === TURNS)),
    ];
  } finally {
    await llama.stop();
  }
}

export async function printCacheTable() {
  const rows = [];
  for (const protocol of protocols) rows.push(await rowOf(protocol));
  printTable(
    [
      "Protocol",
      "Requests that extend the last",
      "Marked for the cache",
      "Input tokens",
      "From the cache",
      "Target",
    ],
    rows,
  );
}
