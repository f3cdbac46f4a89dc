import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { createApp } from "@ain/server";
import { serverFor } from "./server.js";
import support from "./support.flow";
import { tools } from "./tools.js";

if (existsSync(".env")) process.loadEnvFile();
const { MODEL, PORT = "3000" } = process.env;

const app = createApp({
  flows: { support },
  effects: tools,
  ...(MODEL && { realEffects: true, models: { "mock-fast": MODEL } }),
});

const server = serverFor(app).listen(Number(PORT), "127.0.0.1", () => {
  const { port } = server.address() as AddressInfo;
  console.log(`Try: curl http://127.0.0.1:${port}/chat --json '{"thread": "1", "text": "Refund order A-1"}'`);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => {
    server.close();
    void app.close().then(() => process.exit());
  });
}
