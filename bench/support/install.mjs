import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFresh, markFresh } from "../../scripts/freshness.mjs";
import { pathOf, quietEnvironment } from "./processes.mjs";

/** Installs the peers that a folder of the benchmark pins, unless they are there already for this Node. */
export function installPeers(folder = ".") {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 22 || (major === 22 && minor < 13)) {
    console.error(`The peers need Node 22.13 or later, and this is ${process.version}. Use Node 24.`);
    process.exit(2);
  }
  const inputs = [pathOf(`${folder}/package-lock.json`)];
  const step = `peers-${basename(pathOf(folder))}`;
  const stamp = pathOf(`${folder}/node_modules/.cache/node-${major}`);
  if (existsSync(stamp) && isFresh(step, inputs)) return;
  console.error(
    "Installing the peers, once. It takes a few minutes if SQLite must be compiled for this Node.",
  );
  // npm may be set to build addons against the headers of another Node than the one that will load them.
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, "include/node/node.h")) && { npm_config_nodedir: prefix };
  const env = { ...quietEnvironment, ...headers, npm_config_build_from_source: "true" };
  execSync("npm ci", { cwd: pathOf(folder), env, stdio: ["ignore", 2, 2] });
  mkdirSync(stamp, { recursive: true });
  markFresh(step, inputs);
}
