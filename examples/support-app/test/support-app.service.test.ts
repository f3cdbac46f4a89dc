import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { eventually, usePages } from "../../../packages/trace-view/test/browser.js";
import { scratchFolder } from "../../../test/support/scratch.js";

const cwd = join(import.meta.dirname, "..");
const SHIPPING =
  /^Our terms say this\. Shipping takes two to four working days[^.]*\. Is there anything else that I can do for you\?$/;
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

// A killed server and a refused request are both logged by the browser.
const openPage = usePages(
  (url) => url.startsWith("http://127.0.0.1:") || url.startsWith("data:"),
  /^Failed to load resource/,
);

beforeAll(() => execa("npm", ["run", "build"], { cwd }));

async function openShop() {
  const env = { STORE: scratchFolder(), MODEL: undefined, HOLD: join(scratchFolder(), "hold") };
  let [log, url, server] = ["", "", undefined];
  async function start() {
    const port = url ? new URL(url).port : "0";
    const args = [
      join(cwd, "../../packages/cli/bin/ain.js"),
      "serve",
      "test/held-server.js",
      "--static",
      "dist",
      "--port",
      port,
    ];
    server = execa("node", args, { cwd, env, reject: false });
    log = log.replace("serving", "served");
    server.stderr.on("data", (text) => (log += text));
    await eventually(async () => log).toContain("serving");
    url = /at (http\S+)/.exec(log)[1];
  }
  async function kill() {
    server.kill("SIGKILL");
    await server;
  }
  await start();
  onTestFinished(kill);

  async function as(user) {
    const page = await openPage(`${url}/?user=${user}`);
    const button = (name) => page.getByRole("button", { name, exact: true });
    const lines = () => page.locator("li article").allInnerTexts();
    async function say(text, name = "Send") {
      await page.getByLabel("Message").fill(text);
      await button(name).click();
    }
    async function shows(...expected) {
      const matchers = expected.map((line) => (line instanceof RegExp ? expect.stringMatching(line) : line));
      await eventually(lines).toEqual(matchers);
      await page.locator("main[aria-busy=false]").waitFor();
    }
    const midAnswer = () =>
      page.locator("main[aria-busy=true] li:last-child", { hasText: "Our terms say" }).waitFor();
    return { page, button, say, shows, midAnswer };
  }
  const [hold, release] = [() => writeFileSync(env.HOLD, ""), () => rmSync(env.HOLD)];
  return { as, start, kill, hold, release, writes: () => log.match(/(?<=^shop: ).*(?= \()/gm) ?? [] };
}

test("a chat streams, and survives a reload, a stop, an edit and a killed server", async () => {
  const shop = await openShop();
  const { page, button, say, shows, midAnswer } = await shop.as("customer-1");
  const asked = "How long does shipping take?";

  shop.hold();
  await button(asked).evaluate((twice: HTMLElement) => [twice.click(), twice.click()]);
  await midAnswer();
  await page.reload();
  await midAnswer();
  shop.release();
  await shows(asked, SHIPPING);

  shop.hold();
  await say("Is there a warranty?");
  await midAnswer();
  await button("Stop").click();
  await shows(asked, SHIPPING, "Is there a warranty?", "Stopped.");
  shop.release();

  await button("Edit").last().click();
  await say("Where is A-1?", "Save");
  const status = "Order A-1 is delivered, and came to $12.";
  await shows(asked, SHIPPING, "Where is A-1?", status);

  await page
    .getByLabel("Attachments")
    .setInputFiles({ name: "dent.png", mimeType: "image/png", buffer: Buffer.from(PIXEL, "base64") });
  await say("It has a dent");
  await shows(
    asked,
    SHIPPING,
    "Where is A-1?",
    status,
    "It has a dent",
    "Thank you, I have your attachment.",
  );
  await page.reload();
  await page.getByAltText("dent.png").waitFor();

  // The text that the dead server had begun is taken back, and the answer stands there once.
  shop.hold();
  await button("Regenerate").first().click();
  await midAnswer();
  await shop.kill();
  await page.getByRole("alert").waitFor();
  shop.release();
  await shop.start();
  await shows(asked, SHIPPING);
  expect(await page.getByRole("alert").count()).toBe(0);
  await page.reload();
  await shows(asked, SHIPPING);
});

test("a customer confirms a cancellation, and a manager approves a refund, across a killed server", async () => {
  const shop = await openShop();
  const { page, button, say, shows } = await shop.as("customer-1");
  await say("Please refund A-2");
  await shows("Please refund A-2", "Waiting for a manager.");
  await say("Cancel A-3");
  await button("Yes, cancel it").waitFor();
  await shop.kill();
  await shop.start();

  await page.reload();
  await button("Yes, cancel it").click();
  await shows("Please refund A-2", "Waiting for a manager.", "Cancel A-3", "Order A-3 is cancelled.");

  const stranger = await shop.as("manager-2");
  await stranger.page.getByText("Nothing waits for you.").waitFor();
  const manager = await shop.as("manager-1");
  await manager.page.getByText("Refund $80 of order A-2 to customer-1?").waitFor();
  await manager.button("Approve").dblclick();
  await shows("Please refund A-2", "Cancel A-3", "Order A-3 is cancelled.", /^I have refunded order A-2/);

  await button("Regenerate").and(page.locator(":enabled")).click();
  await page.getByRole("alert").getByText("cannot be undone").waitFor();
  await shows("Please refund A-2", "Cancel A-3", "Order A-3 is cancelled.", /^I have refunded order A-2/);
  expect(shop.writes()).toEqual(["cancelled A-3", "refunded $80 of A-2"]);

  const capped = await shop.as("customer-3");
  await capped.say("Hello");
  await capped.shows("Hello", "Sorry, a spending limit has been reached.");
});
