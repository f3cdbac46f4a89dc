/** The example's server, whose model stalls in mid-sentence for as long as the file `HOLD` exists. */
import { existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { standIn } from "../stand-in.js";

export { default } from "../server.js";

const { doStream } = standIn;

async function* held(parts) {
  for await (const part of parts) {
    yield part;
    while (part.delta === "this. " && existsSync(process.env.HOLD)) await delay(20);
  }
}

standIn.doStream = async (request) => ({
  stream: ReadableStream.from(held((await doStream(request)).stream)),
});
