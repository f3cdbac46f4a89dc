/** How a request reaches its server: directly or through a proxy, and trusting which certificate authorities. */
import { readFileSync } from "node:fs";
import type { Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import tls, { type SecureContext } from "node:tls";
import { Failure } from "../failure.js";
import type { OutsideOptions } from "../outside.js";
import { proxyFor } from "../proxy-setting.js";
import { variable } from "../settings.js";

/** got's `agent` option. One that is left out is Node's own, which keeps connections alive; `false` keeps none. */
export interface Agents {
  readonly http?: HttpAgent | false;
  readonly https?: HttpsAgent | false;
}

const nodeDefaults = { pooled: {}, fresh: { http: false, https: false } } as const;
const known = new Map<string, Promise<Agents>>();
const mostKnown = 64;

/** Node reads NODE_EXTRA_CA_CERTS only as it starts, which is before a run's `env` or `--env-file` is known. */
function authorityFiles(options: OutsideOptions): string[] {
  const files = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"].flatMap((name) => variable(options, name) ?? []);
  const own = process.env.NODE_EXTRA_CA_CERTS;
  return [...new Set(own && files.length > 0 ? [...files, own] : files)];
}

function trusting(files: readonly string[]): SecureContext {
  const extra = files.flatMap((file) => {
    try {
      return [readFileSync(file, "utf8")];
    } catch {
      // Node and OpenSSL pass over a missing file too. A server that needed it fails with a fix that names it.
      return [];
    }
  });
  // From Node 22.15 the default list may hold the system's authorities.
  const usual = (tls as { getCACertificates?(): string[] }).getCACertificates?.() ?? tls.rootCertificates;
  return tls.createSecureContext({ ca: [...usual, ...extra] });
}

async function createAgents(proxy: URL | undefined, files: string[], keepAlive: boolean): Promise<Agents> {
  const secureContext = files.length > 0 ? trusting(files) : undefined;
  if (proxy) return (await import("./proxy-agents.js")).proxyAgents(proxy, keepAlive, secureContext);
  return { https: new HttpsAgent({ keepAlive, timeout: 5000, secureContext }) };
}

/**
 * The agents for one request to `url`, under the run's proxy and CA variables. Ask again for each redirect.
 * A `fresh` connection is for a write: a server may close a pooled one just as it is reused, which would put the
 * write in doubt for nothing.
 */
export async function agentsFor(
  url: URL,
  options: OutsideOptions,
  connection: "pooled" | "fresh" = "pooled",
): Promise<Agents> {
  const proxy = proxyFor(url, options);
  const files = url.protocol === "https:" || proxy?.protocol === "https:" ? authorityFiles(options) : [];
  if (!proxy && files.length === 0) return nodeDefaults[connection];
  const key = [connection, proxy?.href, ...files].join("\0");
  const agents = known.get(key) ?? createAgents(proxy, files, connection === "pooled");
  if (known.size >= mostKnown) known.clear();
  known.set(key, agents);
  return agents;
}

/** The failure inside got's error, if a proxy would not open a connection. Nothing was sent to the server then. */
export function proxyRefusal(error: unknown): Failure | undefined {
  return error instanceof Error && error.cause instanceof Failure ? error.cause : undefined;
}
