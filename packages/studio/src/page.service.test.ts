import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../journal/test/postgres-server.js";
import { usePages } from "../../trace-view/test/browser.js";
import { eventually, flows, folderOf, outside } from "../test/dev.js";

const newPage = usePages((url) => url.startsWith("http://127.0.0.1:"));
const markup = '<img src="/seen" onerror="document.title=1"><b>bold</b>';

/** The browser logs each request that is refused or lost, and some are meant to be. */
async function open(url: string, options?: BrowserContextOptions): Promise<Page> {
  const page = await newPage(url, options);
  page.removeAllListeners("console");
  page.on("console", (message) => expect.soft(message.text()).not.toContain("Content Security Policy"));
  return page;
}

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const go = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first().click();
const shows = (page: Page, selector: string, text: string | RegExp) =>
  page.locator(selector, { hasText: text }).first().waitFor();
const status = (page: Page, name: string) => shows(page, ".run [role=status]", name);

test("a flow's graph, worst case and diagnostics follow each save", async () => {
  const { dev, write } = folderOf({ "poem.flow": flows.poem.replaceAll("local/poet", "mock-fast") });
  const page = await open((await dev()).url);
  await shows(page, ".node", "critic");
  await shows(page, ".bounds", "2 llm");
  await shows(page, ".mode", "mocked");
  expect(page.url()).not.toContain("token");

  write("poem.flow", flows.poem.replace("-> critic", "-> critc"));
  await shows(page, ".findings", "poem.flow:6:3");
  expect(await page.locator(".findings u").allTextContents()).toContain("poet.out -> critc");
  expect(await page.getByRole("button", { name: "Run mocked" }).isDisabled()).toBe(true);
  await shows(page, ".node", "critic");

  write("poem.flow", flows.poem.replaceAll("critic", "editor"));
  await shows(page, ".node", "editor");
  expect(await page.locator(".findings").count()).toBe(0);
});

test("a form is made from the input type, works by keyboard, and outlasts a reload", async () => {
  const { dev } = folderOf({
    "order.flow": `type Line = { sku: string, count: int(1..9) }
flow Order {
  in { name: string, size: "s" | "m", price: number, gift: bool, note?: string, lines: Line[1..], extra: any } -> a
  agent a = emit(value: msg)
  a.out -> out
}`,
  });
  const { url, call } = await dev();
  const page = await open(url);
  await page.getByLabel("name", { exact: true }).focus();
  for (const keys of [markup, "m", "1.50", " "]) {
    if (keys === "1.50") await page.keyboard.press("Control+A");
    await page.keyboard.type(keys);
    await page.keyboard.press("Tab");
  }
  await page.getByLabel("sku").fill("lamp");
  await press(page, "Add to lines");
  await page.getByLabel("count").nth(1).fill("3");
  await page.getByLabel("extra").fill('{"a": [1]}');
  await page.reload();
  await page.getByLabel("extra").press("Control+Enter");
  await status(page, "done");
  const [{ id }] = (await call("/api/runs")).runs;
  const lines = [
    { sku: "lamp", count: 1 },
    { sku: "", count: 3 },
  ];
  expect((await call(`/api/runs/${id}/result`)).outputs.out).toEqual([
    { name: markup, size: "m", price: 1.5, gift: true, lines, extra: { a: [1] } },
  ]);
  await page.reload();
  await shows(page, ".output", markup);
  await shows(page, ".run > header", "mocked");
});

test("a flow with a memory is a chat, whose thread can be found again", async () => {
  const page = await open((await folderOf({ "chat.flow": flows.chat }).dev()).url);
  await page.getByLabel("customer").fill("c-4");
  for (const [turn, text] of ["Where is my parcel?", "And the lamp?"].entries()) {
    await page.getByLabel("Message").fill(text);
    await page.keyboard.press("Enter");
    await page.locator("[data-role=assistant] > .text").nth(turn).waitFor();
  }
  await page.reload();
  await eventually(() => page.locator("[data-role=user]").allTextContents()).toEqual([
    "Where is my parcel?",
    "And the lamp?",
  ]);
  await press(page, "New thread");
  await eventually(() => page.locator(".bubble").count()).toBe(0);

  await go(page, "Threads");
  await page.getByRole("searchbox").fill("nothing like it");
  await shows(page, ".empty", "No thread matches");
  await page.getByRole("searchbox").fill("CHAT-");
  await go(page, /^chat-/);
  await shows(page, ".bubble", "And the lamp?");
});

test("a missing permission shows its flag", async () => {
  const flow =
    'effect list = shell(cmd: "ls") in null out string\nflow L {\n  agent a = list()\n  input a null\n}';
  const page = await open((await folderOf({ "list.flow": flow }).dev("--real-effects")).url);
  await shows(page, "[role=alert]", "adding --allow-shell ls");
  await shows(page, ".mode", "real");
  expect(await page.getByRole("button", { name: "Run for real" }).isDisabled()).toBe(true);
});

test("a live run shows its token, its text and its spend, can be cancelled, and has a full trace", async () => {
  const model = await outside();
  const page = await open((await folderOf({ "poem.flow": flows.poem }, model.env).dev(...model.flags)).url);
  await page.getByRole("textbox").fill("rain");
  await press(page, "Run for real");
  await model.asked(1);
  model.say(markup);
  await shows(page, ".said[data-open=true]", markup);
  await shows(page, ".node[data-status=busy]", "poet");
  const tokenAt = () => page.locator(".token").getAttribute("style");
  const first = await tokenAt();

  await page.reload();
  model.say(" It pours.");
  await shows(page, ".said", `${markup} It pours.`);
  expect(await page.locator("main :is(img, b)").count()).toBe(0);
  model.end();
  await shows(page, ".meter", "$0.05 of $2.00");
  await shows(page, ".node[data-status=busy]", "critic");
  expect(await tokenAt()).not.toBe(first);

  await press(page, "Cancel run");
  await status(page, "cancelled");
  await go(page, "Full trace");
  await shows(page, ".embedded .events", "It pours.");

  await go(page, "Spend");
  await eventually(() => page.getByRole("region", { name: "By model" }).innerText()).toMatch(
    /local\/poet\s+2\s/,
  );
  await page.getByLabel("Calls").selectOption("mocked");
  await shows(page, ".total", "$0.00");
});

test("a failed run goes on by Retry, by Migrate after an edit, or with a higher budget", async () => {
  const { origin, bank } = await outside();
  const failing = 'flow Late {\n  in string -> a\n  agent a = fail(code: "closed", message: "not yet")\n}';
  const { dev, write } = folderOf({
    "a.flow": flows.pay(origin),
    "b.flow": failing,
    "c.flow": flows.poem.replaceAll("local/poet", "mock-fast").replace("usd: 2", "llm: { calls: 1 }"),
  });
  const { url, call } = await dev("--real-effects");
  const page = await open(url);
  bank.status = 400;
  await press(page, "Run for real");
  await status(page, "failed");
  bank.status = 200;
  await press(page, "Retry");
  await shows(page, ".output", "r-1");

  await go(page, "b.flow");
  await shows(page, "h1", "Late");
  await press(page, "Run for real");
  await shows(page, ".run [role=alert]", "not yet");
  write("b.flow", failing.replace(/fail\(.*/, 'emit(value: "open")\n  a.out -> out'));
  await press(page, "Migrate and retry");
  await shows(page, ".output", "open");

  await go(page, "c.flow");
  await shows(page, "h1", "Poem");
  await page.getByRole("textbox").fill("rain");
  await press(page, "Run for real");
  await press(page, "Raise llm.calls to 4");
  await status(page, "done");
  expect((await call("/api/runs")).runs).toHaveLength(3);
});

test("the inbox takes answers and approvals, in a mocked run too", async () => {
  const { url, run, call } = await folderOf({
    "ask.flow": flows.ask,
    "pay.flow": flows.pay((await outside()).origin, "approve within 1h"),
  }).dev();
  const [asked, approved, denied] = [
    await run("ask.flow", markup),
    await run("pay.flow", { amount: 77777 }),
    await run("pay.flow", { amount: 88888 }),
  ];
  const page = await open(url);
  await go(page, /Inbox\s*3/);
  await shows(page, "article", `How many ${markup}?`);
  await page.getByLabel("count").fill("4");
  await press(page, "Answer");
  await page.locator("article", { hasText: "77777" }).getByRole("button", { name: "Approve" }).click();
  const second = page.locator("article", { hasText: "88888" });
  await second.getByLabel("Reason").fill("too dear");
  await second.getByRole("button", { name: "Deny" }).click();
  await shows(page, ".empty", "Nothing waits");
  expect(
    await Promise.all([asked, approved, denied].map(({ run_id }) => call(`/api/runs/${run_id}/result`))),
  ).toMatchObject([
    { outputs: { out: [{ count: 4 }] } },
    { status: "done" },
    { error: { code: "denied", message: expect.stringContaining("too dear") } },
  ]);
});

test("a write in doubt is settled in the inbox, and sent again only when asked", async () => {
  const { origin, bank } = await outside();
  const { url, run, call } = await folderOf({ "pay.flow": flows.pay(origin) }).dev("--real-effects");
  bank.status = 502;
  const runs = [];
  for (const amount of [1, 2, 3]) runs.push(await run("pay.flow", { amount }));
  bank.status = 200;
  const page = await open(url);
  await go(page, /Inbox\s*3/);
  const [happened, again, dropped] = runs.map(({ run_id }) =>
    page.locator("article", { hasText: run_id.slice(0, 8) }),
  );
  await happened.getByLabel("receipt").fill("by hand");
  await happened.getByRole("button", { name: "It happened" }).click();
  await again.getByRole("button", { name: "send again" }).click();
  await dropped.getByRole("button", { name: "drop it" }).click();
  await shows(page, ".empty", "Nothing waits");
  expect(await Promise.all(runs.map(({ run_id }) => call(`/api/runs/${run_id}/result`)))).toMatchObject([
    { outputs: { out: [{ receipt: "by hand" }] } },
    { outputs: { out: [{ receipt: "r-1" }] } },
    { status: "failed" },
  ]);
  expect(bank.payments).toBe(4);
});

test.each(["a folder", "PostgreSQL"])("runs in %s are searched, filtered and paged", async (kind) => {
  const postgres = kind === "PostgreSQL" ? await startPostgres() : undefined;
  onTestFinished(() => postgres?.remove());
  const store = (await postgres?.newSchema()) ?? "store";
  const { url, run } = await folderOf({ "ask.flow": flows.ask, "echo.flow": flows.echo }).dev(
    "--store",
    store,
  );
  await run("ask.flow", 'a "100%" Needle');
  await Promise.all(Array.from({ length: 52 }, (_, index) => run("echo.flow", `a "100 ${index}" needle`)));
  const page = await open(url);
  const rows = (count: number) => eventually(() => page.locator(".whole tbody tr").count()).toBe(count);
  await go(page, /^Runs$/);
  await rows(50);
  await go(page, "Older");
  await rows(3);
  await page.keyboard.press("/");
  await page.keyboard.type('"100%" needle');
  await rows(1);
  await page.reload();
  await shows(page, ".whole", "waiting");
  await page.getByRole("searchbox").first().fill("");
  await rows(50);
  await page.getByLabel("Status").selectOption("waiting");
  await rows(1);
  await page.getByLabel("Tag").fill("studio=real");
  await shows(page, ".empty", "No run matches");

  await go(page, "Inbox");
  await shows(page, "article", "Needle");
});

test("an evaluation's report opens in a frame that cannot reach the studio", async () => {
  const { ain, dev } = folderOf({
    "echo.flow": flows.echo,
    "cases.csv": "input,expected\na,a\nb,c\n",
    "score.mjs": "export default ({ expected, output }) => ({ same: expected === output });",
    "other.html": "<title>Not a report</title>",
  });
  await ain("eval", "echo.flow", "--cases", "cases.csv", "--score", "score.mjs");
  const page = await open((await dev()).url);
  await go(page, "Evaluations");
  const report = page.frameLocator("iframe");
  await report.getByText("same").first().waitFor();
  expect(await report.locator("body").evaluate(() => window.origin)).toBe("null");
  expect(await page.locator("option").allTextContents()).toEqual([".ain/eval/report.html"]);
});

test("it fits a narrow screen, follows the colour scheme, and says when the server is gone", async () => {
  const { dev } = folderOf({ "chat.flow": flows.chat });
  const { url, origin, run, stop } = await dev();
  await run("chat.flow", { customer: "c-4", text: "long ".repeat(99) }, "t");
  const page = await open(url, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  const background = () => page.locator(".studio").evaluate((root) => getComputedStyle(root).backgroundColor);
  for (const [link, selector] of [
    ["chat.flow", ".node"],
    ["Spend", ".listing"],
    ["Threads", "[href*='threads/t']"],
    ["Runs", "[href*='runs/']"],
  ]) {
    await go(page, link);
    await page.locator(selector).first().waitFor();
    expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(360);
  }
  const dark = await background();
  await press(page, "Light or dark");
  expect(await background()).not.toBe(dark);

  await stop();
  await shows(page, "[role=alert]", "The server is gone");
  const next = await dev("--port", new URL(origin).port);
  await shows(page, "[role=alert]", "no token, or an old one");
  await page.goto(next.url);
  await page.locator("[role=alert]").waitFor({ state: "detached" });
});
