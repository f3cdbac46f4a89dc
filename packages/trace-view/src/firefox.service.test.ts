import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { eventually, pathOf } from "../test/browser.js";
import { failedRun } from "../test/runs.js";
import { renderTraceView } from "./render.js";

// Playwright needs a Firefox of its own making, and Puppeteer drives the one that Debian ships.
test("the page opens in Firefox, is styled, and follows the keys", async () => {
  const file = join(scratchFolder(), "view.html");
  writeFileSync(file, await renderTraceView(await failedRun()));
  const browser = await launch({ browser: "firefox", executablePath: pathOf("firefox-esr"), timeout: 0 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.setViewport({ width: 1280, height: 740 });
  await page.goto(pathToFileURL(file).href);
  const text = (selector) => eventually(() => page.$eval(selector, (element) => element.textContent));
  await text(".banner").toContain("no order 1");
  expect(await page.$eval(".layout", (layout) => getComputedStyle(layout).display)).toBe("grid");
  expect(await page.$eval(".node[data-status=failed]", (node) => node.getBBox().width)).toBeGreaterThan(40);
  await page.keyboard.press("Home");
  await text(".events [aria-selected=true]").toContain("start");
  expect(faults).toEqual([]);
});
