// Installs and builds whatever is out of date. It needs only Node and npm, and keeps stdout clear.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isFresh, markFresh, root } from "./freshness.mjs";

process.chdir(root);

const installedFrom = ["pnpm-lock.yaml"];
if (!isFresh("install", installedFrom)) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  execSync(`npx --yes ${packageManager} install --frozen-lockfile`, { stdio: ["ignore", 2, 2] });
  markFresh("install", installedFrom);
}

const { build } = await import("./build.mjs");
await build({ types: process.argv.includes("--types") });
