import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { isFresh, markFresh } from "../../scripts/freshness.mjs";
import { pathOf, quietEnvironment } from "./processes.mjs";

/** Installs the pinned peers, unless they are there already for this Node. */
export function installPeers() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 22 || (major === 22 && minor < 13)) {
    console.error(`The peers need Node 22.13 or later, and this is ${process.version}. Use Node 24.`);
    process.exit(2);
  }
  const inputs = [pathOf("package-lock.json")];
  const stamp = pathOf(`node_modules/.cache/node-${major}`);
  if (existsSync(stamp) && isFresh("peers", inputs)) return;
  console.error("Installing the peers. SQLite is compiled for this Node, which takes a few minutes once.");
  // npm may be set to build addons against the headers of another Node than the one that will load them.
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, "include/node/node.h")) && { npm_config_nodedir: prefix };
  const env = { ...quietEnvironment, ...headers, npm_config_build_from_source: "true" };
  execSync("npm ci", { cwd: pathOf(""), env, stdio: ["ignore", 2, 2] });
  mkdirSync(stamp, { recursive: true });
  markFresh("peers", inputs);
}
