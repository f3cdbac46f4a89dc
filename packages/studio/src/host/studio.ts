import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, resolve } from "node:path";
import { ainError, thrownMessage } from "@ain/spec/model";
import { getRequestListener } from "@hono/node-server";
import type { Mode } from "../protocol.js";
import { followFolder } from "./folder.js";
import { type AppModule, emptyProject, moduleProject, type Settings } from "./project.js";
import { Reports } from "./reports.js";
import { routerOf } from "./routes.js";
import { SpendReader } from "./spend.js";

const USUAL_PORT = 4747;

export interface StudioOptions extends Settings {
  /** Where the flows and the reports of evaluations are. */
  readonly folder: string;
  /** An app, whose flows are shown in place of the folder's. */
  readonly module?: AppModule | undefined;
  /** By default 4747, or any free one if that is taken. */
  readonly port?: number | undefined;
  /** Puts advice that names the library's options in the caller's own terms, such as flags. */
  readonly reword?: ((advice: string) => string) | undefined;
}

export interface Studio {
  /** With the token, which is new each time. */
  readonly url: string;
  readonly mode: Mode;
  /** Lets writes in flight land. Runs that are at work go on when it is next started. */
  close(): Promise<void>;
}

export async function startStudio({
  folder,
  module,
  port,
  reword = String,
  ...settings
}: StudioOptions): Promise<Studio> {
  const root = resolve(folder);
  const mode = settings.realEffects ? "real" : "mocked";
  const token = randomBytes(24).toString("base64url");
  const project = await (module ? moduleProject(module, settings) : emptyProject(settings));
  const report = (error: unknown): void => (settings.onError ?? console.error)(error, {});
  const files = await followFolder(root, module ? undefined : project.flows, report);
  const spend = new SpendReader(project.operator);
  const reports = new Reports(root, files.pages, token);
  const router = routerOf({
    ...project,
    spend,
    reports,
    project: basename(module?.path ?? root),
    mode,
    token,
    reword,
  });
  // The flows' own modules share this process, and must keep Node's `Request` and `Response`.
  const server = createServer(getRequestListener(router.fetch, { overrideGlobalObjects: false }));
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await Promise.all([files.close(), spend.close()]);
    await project.app.close();
  };
  try {
    await listen(server, port ?? USUAL_PORT).catch((error) =>
      port === undefined ? listen(server, 0) : Promise.reject(error),
    );
  } catch (error) {
    await close();
    throw ainError("invalid_argument", `the studio cannot listen on its port: ${thrownMessage(error)}`, {
      fix: "Choose another `--port`, or leave it out.",
    });
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#token=${token}`, mode, close };
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, "127.0.0.1"), "listening");
}
