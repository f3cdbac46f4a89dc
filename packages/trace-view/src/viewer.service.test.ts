import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { eventually, usePages } from "../test/browser.js";
import {
  chainOf,
  conversationOf,
  eventsOf,
  failedRun,
  resumedRun,
  specOf,
  specOfExample,
} from "../test/runs.js";
import { renderTraceView } from "./render.js";

const folder = scratchFolder(afterAll);
const file = pathToFileURL(join(folder, "view.html"));
const open = usePages((url) => url === file.href);

async function view(events, options) {
  writeFileSync(file, await renderTraceView(await events));
  return open(file.href, { reducedMotion: "reduce", ...options });
}

const research = () => eventsOf(specOfExample("research.flow"));
const text = (page, selector) => eventually(() => page.locator(selector).first().innerText());
const rows = (page) => page.locator(".events .row");

/** The agent or output whose box is closest to the token. */
const tokenPlace = (page) =>
  eventually(() =>
    page.evaluate(() => {
      const token = document.querySelector(".token").getBoundingClientRect();
      const distance = (node) => {
        const box = node.querySelector("rect").getBoundingClientRect();
        const [x, y] = [token.x + token.width / 2, token.y + token.height / 2];
        return Math.hypot(Math.max(box.left - x, x - box.right, 0), Math.max(box.top - y, y - box.bottom, 0));
      };
      return [...document.querySelectorAll(".node:not(.scope)")].sort((a, b) => distance(a) - distance(b))[0]
        .dataset.path;
    }),
  );

describe("the page", () => {
  it("shows how a run ended and what it cost, by agent and by model", async () => {
    const events = await research();
    const { state_hash, ledger } = events.at(-1);
    const page = await view(events);
    await text(page, "[data-figure=Steps] dd").toBe("7 of 100");
    await text(page, "[data-figure=Tokens] strong").toBe(
      (ledger.input_tokens + ledger.output_tokens).toLocaleString("en"),
    );
    await text(page, ".inspector").toContain(state_hash);
    await page.getByRole("tab", { name: "Spend" }).click();
    await text(page, "[aria-label='Spend by agent']").toMatch(/researcher\s+2\s/);
    await text(page, "[aria-label='Spend by model or effect']").toMatch(/mock-fast\s+2\s/);
    await text(page, "[aria-label=Budgets]").toContain("of $0.10");
  });

  it("moves the token as you step, scrub and play", async () => {
    const events = await research();
    const page = await view(events);
    await tokenPlace(page).toBe("writer.out");
    await page.keyboard.press("Home");
    await tokenPlace(page).toBe("researcher");
    await page.getByRole("slider").fill(String(events.findIndex(({ to }) => to === "critic") + 1));
    await tokenPlace(page).toBe("critic");
    await page.getByRole("button", { name: "send", exact: true }).click();
    await page.keyboard.press("ArrowRight");
    await tokenPlace(page).toBe("writer");
    await page.getByRole("combobox", { name: "Speed" }).selectOption("30");
    await page.getByRole("button", { name: "Clear filters" }).click();
    await text(page, ".events [role=status]").toBe(String(events.length));
    await page.keyboard.press("Space");
    await text(page, ".counter").toBe(`${events.length} / ${events.length}`);
    await page.getByRole("button", { name: "Play" }).waitFor();
  });

  it("filters by type, agent and text, and colours each family differently", async () => {
    const page = await view(failedRun());
    const colours = await page
      .locator(".chips button")
      .evaluateAll((all) => all.map((chip) => getComputedStyle(chip).color));
    expect(new Set(colours).size).toBe(6);
    await page.getByRole("button", { name: "effect", exact: true }).click();
    await eventually(() => rows(page).locator(".tag").allInnerTexts()).toEqual(["effect", "effect"]);
    await page.keyboard.press("/");
    await page.keyboard.type("all/0/");
    await eventually(() => rows(page).count()).toBe(1);
    await page.getByRole("button", { name: "Clear filters" }).click();
    await page.locator("[data-path='all/supervise/lookup']").click();
    await eventually(async () => new Set(await rows(page).locator(".agent-name").allInnerTexts())).toEqual(
      new Set(["lookup[0]", "lookup[1]"]),
    );
  });

  it("opens a failed run on its error, with the cause and the fix", async () => {
    const page = await view(failedRun());
    await text(page, "[role=alert]").toMatch(
      /effect_failed in all\/supervise\/lookup\s+Cause\s.*no order 1.*\sFix\s+\w/s,
    );
    await text(page, ".events [aria-selected=true]").toMatch(/error\s+lookup\[1\]/);
    expect(await page.locator("[data-status=failed].node").getAttribute("data-path")).toBe(
      "all/supervise/lookup",
    );
  });

  it("opens a journal that ends in the middle of a call", async () => {
    const events = await research();
    const page = await view(events.slice(0, events.findLastIndex(({ type }) => type === "effect") + 1));
    await text(page, ".status").toBe("unfinished");
    await text(page, ".banner").toContain("1 effect in flight");
    expect(await page.locator(".row [data-tone=open]").count()).toBe(1);
  });

  it("leaves most of the waterfall to the work, beside a wait of two days", async () => {
    const page = await view(resumedRun());
    const [fold, whole] = await Promise.all(
      [".fold:has-text('2 d')", ".overlay"].map((part) => page.locator(part).boundingBox()),
    );
    expect(fold.width).toBeLessThan(whole.width / 5);
  });

  it("shows a tool call and its result", async () => {
    const page = await view(
      eventsOf(specOfExample("refund.flow"), { mock: true, input: { order: "7", text: "Broken" } }),
    );
    await page.getByRole("listbox", { name: "Effects" }).getByRole("option").nth(2).click();
    await text(page, ".inspector").toMatch(/Order 7: Broken.*calls order.*order returned/s);
  });

  it("shows markup as text, and a long prompt in full", async () => {
    const markup = `</script><img src="x.png" onerror="document.title='ran'"><b>bold</b><!--`;
    const spec = specOf(`flow Echo { in string -> a  agent a = llm(model: "mock-fast") }`);
    const page = await view(eventsOf(spec, { input: `${markup}${"long ".repeat(10_000)}the end` }));
    await page.getByRole("listbox", { name: "Effects" }).getByRole("option").click();
    await text(page, ".turn .text").toContain(markup);
    await page.getByRole("button", { name: /more characters/ }).click();
    await text(page, ".turn .text").toMatch(/the end$/);
    expect(await page.locator("img, b").count()).toBe(0);
  });

  it("reaches the start of a long conversation", async () => {
    const page = await view(conversationOf(300));
    await page.getByRole("listbox", { name: "Effects" }).press("ArrowDown");
    await page.getByRole("button", { name: "effect", exact: true }).click();
    await page.keyboard.press("End");
    await page.getByRole("button", { name: /593 earlier messages/ }).click();
    await text(page, ".turn .text").toBe("Go on from: the very first words");
  });

  it("draws only the rows in sight of 100,000 events, and scrolls and searches through all", async () => {
    const page = await view(eventsOf(specOfExample("count.flow"), { input: { n: 0, to: 50_000 } }));
    await text(page, ".events [aria-selected=true]").toContain("100,000 steps");
    expect(await rows(page).count()).toBeLessThan(60);
    await page.getByRole("listbox", { name: "Events" }).evaluate((list) => list.scrollTo(0, 0));
    await text(page, ".events .row").toContain("start");
    await page.getByRole("searchbox").fill("0/add.31337");
    await text(page, ".events .row").toMatch(/n: 3133\d/);
  });

  it("follows the token through a flow of 2,000 agents", async () => {
    const page = await view(eventsOf(chainOf(2000), { input: 0 }));
    await tokenPlace(page).toBe("out");
    await page.getByRole("slider").fill("1001");
    await tokenPlace(page).toMatch(/^a(999|1000)$/);
    expect(await page.locator(".node").count()).toBeLessThan(100);
  });

  it("follows the system's colours until told otherwise, and fits a phone", async () => {
    const page = await view(failedRun(), { colorScheme: "dark", viewport: { width: 360, height: 700 } });
    const viewer = page.locator(".ain-viewer");
    const red = () =>
      viewer.evaluate((root) => Number(getComputedStyle(root).backgroundColor.match(/\d+/)[0]));
    expect(await red()).toBeLessThan(50);
    await page.keyboard.press("t");
    await eventually(red).toBeGreaterThan(200);
    expect(await viewer.evaluate((root) => root.scrollWidth)).toBeLessThanOrEqual(360);
  });
});
