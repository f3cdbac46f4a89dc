// A worker whose effects `read` and `write` are answered by the process that forked it.
import { runWorker } from "../dist/worker.js";
import { double, kinds } from "./kinds.mjs";

const open = new Map();
let calls = 0;
process.on("message", ({ call, value, error }) =>
  error ? open.get(call).reject(Error(error)) : open.get(call).resolve(value),
);
process.on("disconnect", () => process.exit());

const relayed =
  (effect) =>
  (args, { key, signal }) =>
    new Promise((resolve, reject) => {
      const call = calls++;
      open.set(call, { resolve, reject });
      process.send({ call, effect, args, key });
      signal.addEventListener("abort", () => process.send({ call, cancelled: true }));
    });

await runWorker({
  ...JSON.parse(process.argv[2]),
  kinds,
  effects: {
    metered: (usd, { reportCost }) => reportCost(usd),
    double,
    filler: (length) => "x".repeat(length),
    read: relayed("read"),
    write: relayed("write"),
  },
  logLevel: "ERROR",
  worker: { stickyQueueScheduleToStartTimeout: "2s" },
  onReady: () => process.send({ ready: true }),
});
