import type { McpServer } from "@ain/spec/model";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import {
  StreamableHTTPClientTransport,
  StreamableHTTPError,
} from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ListToolsResultSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { Failure, messageOf, refusal } from "../failure.js";
import { checkedHeaders, httpUrl } from "../http/headers.js";
import type { OutsideOptions } from "../outside.js";
import { realEffects, requireGrant } from "../permissions/grants.js";
import { startGroup } from "../processes/group.js";
import { isTransientStatus } from "../providers/retry-after.js";
import { scrubberFor, withSecrets } from "../secrets/resolve.js";
import { GroupTransport } from "./group-transport.js";
import { httpTransport } from "./http-transport.js";

export type ServerTransport = GroupTransport | StreamableHTTPClientTransport;

export interface Connection {
  readonly client: Client;
  readonly transport: ServerTransport;
  readonly tools: ReadonlyMap<string, Tool>;
}

/** With these a flow could make an allowed command run code of its own choosing. */
const loaderVariables =
  /^(PATH|HOME|LD_.*|DYLD_.*|NODE_OPTIONS|NODE_PATH|NPM_CONFIG_.*|PYTHON(PATH|HOME|STARTUP)|BASH_ENV|ENV|PERL5(OPT|LIB)|RUBY(OPT|LIB)|JAVA_TOOL_OPTIONS)$/i;
const mostPages = 1000;
const farewellMs = 2000;

function labelOf({ command, url }: McpServer): string {
  return `the MCP server ${JSON.stringify(command ?? url)}`;
}

export async function openTransport(server: McpServer, options: OutsideOptions): Promise<ServerTransport> {
  const { command = "", args, env = {}, url, headers } = withSecrets(server, options);
  if (url !== undefined) {
    requireGrant(realEffects, `the flow calls ${labelOf(server)}`, options);
    return httpTransport(httpUrl(url, server.url), checkedHeaders(headers));
  }
  requireGrant({ flag: "--allow-shell", value: command }, `the flow starts ${labelOf(server)}`, options);
  const loader = Object.keys(env).find((name) => loaderVariables.test(name) || name.includes("="));
  if (loader !== undefined) {
    const fix = "Set it in a script that starts the server, and allow that script.";
    throw refusal("not_allowed", `a flow may not set ${loader} for ${labelOf(server)}`, fix);
  }
  return new GroupTransport(await startGroup({ command, args, env }, options), scrubberFor(options));
}

export async function closeTransport(transport: ServerTransport): Promise<void> {
  if (transport instanceof StreamableHTTPClientTransport) {
    // Ending the session is a courtesy. Closing aborts it if the server is slow.
    const timer = setTimeout(() => transport.close(), farewellMs);
    await transport.terminateSession().catch(() => {});
    clearTimeout(timer);
  }
  await transport.close();
}

/** What went wrong, with the server's own last words if it left any. */
export function explain(error: unknown, transport: ServerTransport): string {
  const status = error instanceof StreamableHTTPError ? ` (HTTP ${error.code})` : "";
  const log = transport instanceof GroupTransport ? transport.log.trim() : "";
  return `${messageOf(error)}${status}${log && `\n${log}`}`;
}

export function httpStatusOf(error: unknown): number | undefined {
  return error instanceof StreamableHTTPError && (error.code ?? 0) >= 300 ? error.code : undefined;
}

async function listTools(client: Client): Promise<Map<string, Tool>> {
  const tools = new Map<string, Tool>();
  let cursor: string | undefined;
  for (let pages = 0; pages < mostPages; pages++) {
    const page = await client.request({ method: "tools/list", params: { cursor } }, ListToolsResultSchema);
    for (const tool of page.tools) tools.set(tool.name, tool);
    cursor = page.nextCursor;
    if (!cursor) return tools;
  }
  throw new Error(`its list of tools has more than ${mostPages} pages`);
}

export async function connect(server: McpServer, transport: ServerTransport): Promise<Connection> {
  const client = new Client({ name: "ainet-flow", version: "1" });
  try {
    await client.connect(transport);
    return { client, transport, tools: await listTools(client) };
  } catch (error) {
    await transport.close();
    const status = httpStatusOf(error);
    const transient = server.url !== undefined && (status === undefined || isTransientStatus(status));
    const message = `${labelOf(server)} did not start: ${explain(error, transport)}`;
    throw new Failure(status === 401 ? "missing_api_key" : "effect_failed", message, {
      delivery: "none",
      transient,
    });
  }
}
