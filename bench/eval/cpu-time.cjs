// Preloaded, it writes the CPU time of the process and its threads to stderr, in microseconds.
const { writeSync } = require("node:fs");

process.prependListener("exit", () => {
  const { user, system } = process.cpuUsage();
  writeSync(2, `cpu ${user + system}\n`);
});
