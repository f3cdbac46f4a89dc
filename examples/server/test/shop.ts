import { createServer } from "node:http";
import { listen } from "../../../test/support/loopback.js";

export interface Shop {
  readonly url: string;
  /** The idempotency key of each refund that arrived. The shop pays every one, so a repeat shows. */
  readonly refunds: string[];
  /** At the next refund from this sender, runs `fault` after paying and before replying. Gives its result. */
  atRefundFrom<T>(sender: string, fault: (key: string) => Promise<T>): Promise<T>;
}

export async function startShop(): Promise<Shop> {
  const refunds: string[] = [];
  const faults = new Map<string | undefined, (key: string) => Promise<unknown>>();
  const server = createServer(async (request, response) => {
    request.resume();
    response.setHeader("content-type", "application/json");
    // An order with an odd number is dear enough to need an approval.
    const total = /[13579]-x$/.test(request.url ?? "") ? 80 : 15;
    if (request.method === "GET") return response.end(JSON.stringify({ total, delivered: false }));
    const key = String(request.headers["idempotency-key"]);
    refunds.push(key);
    const fault = faults.get(request.headers.authorization);
    faults.delete(request.headers.authorization);
    await fault?.(key);
    response.end(JSON.stringify({ id: key }));
  });
  return {
    url: await listen(server),
    refunds,
    atRefundFrom: (sender, fault) =>
      new Promise((resolve, reject) => {
        faults.set(`Bearer ${sender}`, (key) => fault(key).then(resolve, reject));
      }),
  };
}
