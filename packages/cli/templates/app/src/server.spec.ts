import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunResult } from "@ain/runtime";
import { createApp } from "@ain/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { serverFor } from "./server.js";
import support from "./support.flow";
import { tools } from "./tools.js";

/** Serves the flow with a model that asks for one refund, and then says that it is done. */
async function refunding(amount: number) {
  const store = mkdtempSync(join(tmpdir(), "support-"));
  const llm = vi
    .fn()
    .mockReturnValueOnce({
      text: "",
      tool_calls: [{ id: "1", name: "refund", input: { id: "A-1", amount } }],
    })
    .mockReturnValue("Done.");
  const paid = vi.fn(tools.refund.execute);
  const effects = { ...tools, llm, refund: { ...tools.refund, execute: paid } };
  const app = createApp({ flows: { support }, store, effects });
  const server = serverFor(app).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(async () => {
    server.close();
    await app.close();
    rmSync(store, { recursive: true });
  });
  async function post(path: string, body: object) {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
    const headers = { "content-type": "application/json" };
    return (await (
      await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })
    ).json()) as RunResult;
  }
  return { paid, post, turn: await post("/chat", { thread: "1", text: "Refund my order." }) };
}

test("a small refund is paid at once", { timeout: 30_000 }, async () => {
  const { paid, turn } = await refunding(5);
  expect(turn.outputs).toEqual({ out: ["Done."] });
  expect(paid).toHaveBeenCalledOnce();
});

test.each([true, false])(
  "a large one waits for a person, who answers %s",
  { timeout: 30_000 },
  async (approved) => {
    const { paid, post, turn } = await refunding(35);
    expect(turn.status).toBe("waiting");
    expect(paid).not.toHaveBeenCalled();
    const { status } = await post("/approvals", { run_id: turn.run_id, id: turn.waiting?.[0]?.id, approved });
    expect(status).toBe("done");
    expect(paid).toHaveBeenCalledTimes(approved ? 1 : 0);
  },
);
