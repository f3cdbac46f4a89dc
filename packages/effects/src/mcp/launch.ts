/** Whether a run may reach a server, and all that decides which server it gets. */
import { createHash } from "node:crypto";
import type { McpServer } from "@ain/spec/model";
import { refusal } from "../failure.js";
import { checkedHeaders, httpUrl } from "../http/headers.js";
import type { OutsideOptions } from "../outside.js";
import { realEffects, requireGrant } from "../permissions/grants.js";
import { type Command, inheritedVariables } from "../processes/group.js";
import { scrubberFor, secretsOf, withSecrets } from "../secrets/resolve.js";
import type { Scrubber } from "../secrets/scrubber.js";
import { baseDirOf } from "../settings.js";

/** It holds nothing of the run that made it, which it may outlive. */
export interface Launch {
  /** Equal for two runs only if the server, its secrets, variables and folder, and their permissions all are. */
  readonly key: string;
  readonly label: string;
  readonly shared: boolean | undefined;
  readonly target: Command | { readonly url: URL; readonly headers: Record<string, string> };
  readonly options: Pick<OutsideOptions, "env" | "baseDir">;
  readonly scrubber: Scrubber;
}

/** With these a flow could make an allowed command run code of its own choosing. */
const loaderVariables =
  /^(PATH|HOME|LD_.*|DYLD_.*|NODE_OPTIONS|NODE_PATH|NPM_CONFIG_.*|PYTHON(PATH|HOME|STARTUP)|BASH_ENV|ENV|PERL5(OPT|LIB)|RUBY(OPT|LIB)|JAVA_TOOL_OPTIONS)$/i;

function allowedTarget(server: McpServer, label: string, options: OutsideOptions): Launch["target"] {
  const { command = "", args, env = {}, url, headers } = withSecrets(server, options);
  if (url !== undefined) {
    requireGrant(realEffects, `the flow calls ${label}`, options);
    return { url: httpUrl(url, server.url), headers: checkedHeaders(headers) };
  }
  requireGrant({ flag: "--allow-shell", value: command }, `the flow starts ${label}`, options);
  const loader = Object.keys(env).find((name) => loaderVariables.test(name) || name.includes("="));
  if (loader !== undefined) {
    const fix = "Set it in a script that starts the server, and allow that script.";
    throw refusal("not_allowed", `a flow may not set ${loader} for ${label}`, fix);
  }
  return { command, args, env };
}

export function launchOf(server: McpServer, runOptions: OutsideOptions): Launch {
  const label = `the MCP server ${JSON.stringify(server.command ?? server.url)}`;
  const target = allowedTarget(server, label, runOptions);
  const options = { env: inheritedVariables(runOptions), baseDir: baseDirOf(runOptions) };
  const { shared } = server;
  const identity = [
    target,
    shared,
    options,
    runOptions.allow,
    runOptions.realEffects,
    secretsOf(runOptions, "errors"),
  ];
  const key = createHash("sha256").update(JSON.stringify(identity)).digest("hex");
  return { key, label, shared, target, options, scrubber: scrubberFor(runOptions, "errors") };
}
