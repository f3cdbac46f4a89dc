import { createConnection } from "vscode-languageserver";
import { createProtocolConnection } from "vscode-languageserver/node";
import { serve } from "./server.js";

/** Serves on standard input and output. It resolves when the client says `exit` or goes away. */
export function startServer(): Promise<void> {
  return new Promise((resolve) => {
    // The library's own connection for Node would end the process, which is the caller's to do.
    const watchDog = { shutdownReceived: false, initialize: () => {}, exit: () => resolve() };
    const connection = createConnection((logger) => {
      const protocol = createProtocolConnection(process.stdin, process.stdout, logger);
      protocol.onClose(() => resolve());
      return protocol;
    }, watchDog);
    process.stdin.once("end", resolve);
    serve(connection);
  });
}
