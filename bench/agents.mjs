// Streaming agents with a tool loop, beside four agent frameworks; and how much of such a loop a cache serves.
//   npm run bench:agents [-- WORKLOAD...]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { installPeers } from "./support/install.mjs";
import { figuresOf, pathOf } from "./support/processes.mjs";
import { chosen, figure, printTable, times, verdict } from "./support/report.mjs";

const PEERS = {
  "openai-agents": "OpenAI Agents SDK",
  "ai-sdk": "AI SDK",
  langchain: "LangChain",
  mastra: "Mastra",
};
const everyPeer = Object.keys(PEERS);
const chat = { protocol: "chat", drivers: [...everyPeer, "floor"], hasTarget: true };

const workloads = chosen({
  burst: { label: "Chat Completions, in a burst", ...chat },
  paced: { label: "Chat Completions, a chunk every 20 ms", ...chat, paceMs: 20, repetitions: 3 },
  responses: { label: "Responses, in a burst", protocol: "responses", drivers: everyPeer },
  messages: { label: "Messages, in a burst", protocol: "messages", drivers: ["ai-sdk", "mastra"] },
  cache: undefined,
});

async function measure({ protocol, drivers, paceMs = 0, repetitions = 5 }) {
  const provider = spawn(process.execPath, [pathOf("agents/provider.mjs"), paceMs], {
    stdio: ["ignore", "pipe", 2],
  });
  try {
    const url = `http://127.0.0.1:${Number(await once(provider.stdout, "data"))}/v1`;
    return Object.fromEntries(
      ["ain", ...drivers].map((driver) => [
        driver,
        figuresOf(`agents/${driver}`, protocol, url, repetitions),
      ]),
    );
  } finally {
    provider.kill();
  }
}

function row(label, figures, field, target) {
  const ours = figures.ain[field];
  const lead = (peer) => figures[peer][field] / ours;
  const peers = everyPeer.map(
    (peer) => figures[peer] && `${figure(figures[peer][field])} (${times(lead(peer))})`,
  );
  const least = Math.min(...everyPeer.filter((peer) => figures[peer]).map(lead));
  return [label, figure(ours), ...peers, figures.floor && figure(figures.floor[field]), target?.(least)];
}

const targets = {
  cpu: (lead) => verdict("Half the best peer's", lead >= 2),
  memory: (lead) => verdict("Less than any peer", lead > 1),
};

const rows = [];
for (const [, workload] of workloads.filter(([name]) => name !== "cache")) {
  installPeers("agents");
  const figures = await measure(workload);
  const { cpu, memory } = workload.hasTarget ? targets : {};
  rows.push(
    row(`${workload.label}: CPU for each agent, ms`, figures, "value", cpu),
    row("Peak MB", figures, "peakMb", memory),
  );
}
if (rows.length > 0) printTable(["Workload", "Ainet Flow", ...Object.values(PEERS), "Floor", "Target"], rows);
if (workloads.some(([name]) => name === "cache"))
  await (await import("./agents/cache.mjs")).printCacheTable();
