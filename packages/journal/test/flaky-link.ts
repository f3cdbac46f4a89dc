import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

export interface FlakyLink {
  readonly url: string;
  /** Cuts the connection that carries the reply to the next commit. */
  dropReply(): void;
  /** From the reply to the next commit on, holds all traffic until the function that it gives is called. */
  stallAtReply(): Promise<() => void>;
  /** How many requests held this text. */
  count(text: string): number;
}

/** A relay to a test's own PostgreSQL. */
export async function flakyLink(target: string): Promise<FlakyLink> {
  const url = new URL(target);
  const port = Number(url.port);
  const requests: Buffer[] = [];
  const sockets = new Set<Socket>();
  let onReply: ((client: Socket) => void) | undefined;
  let stall: Promise<void> | undefined;
  const relay = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    for (const [socket, other] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(socket.setNoDelay());
      socket.on("error", () => {}).on("close", () => other.destroy());
    }
    client.on("data", async (data) => {
      requests.push(data);
      await stall;
      server.write(data);
    });
    server.on("data", async (data) => {
      if (data.includes("durable")) {
        onReply?.(client);
        onReply = undefined;
      }
      await stall;
      client.write(data);
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = String((relay.address() as AddressInfo).port);
  return {
    url: url.href,
    dropReply() {
      onReply = (client) => client.destroy();
    },
    stallAtReply: () =>
      new Promise((stalled) => {
        onReply = () => {
          stall = new Promise((release) => stalled(release));
        };
      }),
    count: (text) => requests.filter((data) => data.includes(text)).length,
  };
}
