import { execFileSync } from "node:child_process";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

export const pathOf = (program: string): string =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** Opens pages for the tests of one file. A test fails if its page logs an error or asks for what is not `allowed`. */
export function usePages(allowed: (url: string) => boolean, expectedErrors?: RegExp) {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: pathOf("chromium") });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (url: string, options: BrowserContextOptions = {}): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, ...options });
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) =>
        message.type() === "error" && !expectedErrors?.test(message.text()) && faults.push(message.text()),
    );
    page.on("request", (request) => allowed(request.url()) || faults.push(`requested ${request.url()}`));
    await page.goto(url);
    return page;
  };
}

/** Asserts on something that a page will come to show, however slow the machine. */
export const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 60_000 });
