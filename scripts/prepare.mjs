// npm runs this when the repository is installed from git, or packed. npm knows nothing of the workspace, so
// this puts the CLI and all that it needs, at the locked versions, in standalone/, which the root's `bin` names.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { isFresh, markFresh, root } from "./freshness.mjs";
import { writeLibraries } from "./libraries.mjs";

process.chdir(root);
const inputs = ["pnpm-lock.yaml", "packages", "docs", "scripts", "package.json"];

// The outer install's settings would send the inner one to the global folder.
const outerSetting = /^npm_config_(global|location|prefix|(global|local)_prefix|force|omit|install_links)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outerSetting.test(name)));
const run = (line) => execSync(line, { env, stdio: ["ignore", 2, 2] });

function deploy() {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // Real folders and copies: npm leaves symbolic links out of a tarball, and hangs on hard ones.
  const settings = ["node-linker=hoisted", "package-import-method=copy", "inject-workspace-packages=true"];
  const layout = settings.map((setting) => `--config.${setting}`).join(" ");
  // npm has linked the libraries to where they are yet to be. In a clone those names are the workspace's.
  if (!isFresh("install", ["pnpm-lock.yaml"])) rmSync("node_modules/@ain", { recursive: true, force: true });
  run("node scripts/setup.mjs --types");
  rmSync("standalone", { recursive: true, force: true });
  run(`npx --yes ${packageManager} --filter @ain/cli deploy --prod ${layout} standalone`);
  writeLibraries();
  markFresh("standalone", inputs);
}

// pnpm runs `prepare` too, after the very install that this script starts. And npm runs it twice.
const underPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
if (!underPnpm && !(existsSync("standalone") && isFresh("standalone", inputs))) deploy();
