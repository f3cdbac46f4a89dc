// Preloaded, it ends stderr with the process's peak resident memory in KB.
const { existsSync, readFileSync, writeSync } = require("node:fs");

/** On Linux `maxRSS` starts at the parent's size, which hides a smaller child's. */
function peakKb() {
  if (!existsSync("/proc/self/status")) return process.resourceUsage().maxRSS;
  return /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
}

process.on("exit", () => writeSync(2, `peak ${peakKb()}`));
