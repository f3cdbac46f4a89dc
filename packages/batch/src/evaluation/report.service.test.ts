import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compile } from "@ain/lang";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.js";
import { eventually, usePages } from "../../../trace-view/test/browser.js";
import { ask, casesOf, chain, localModel } from "../../test/evaluations.js";
import { evaluate } from "../index.js";

const open = usePages((url) => url.endsWith("/report.html"));
const markup = '</script><!--<img src="x.png"><b>bold</b>';

test("the report opens on what got worse, keeps text as text, names unsent writes, and shows a trace", async () => {
  const { options } = await localModel((prompt, model) =>
    model === "b" && prompt === "q2" ? markup : prompt,
  );
  const head = "effect pay in { q: string } out string";
  const { spec } = compile(chain(["pay", ask("input.q")], { head }));
  const cache = scratchFolder();
  const report = join(cache, "report.html");
  await evaluate({
    ...options,
    variants: [spec, { spec, name: markup, models: { "local/a": "local/b" } }],
    cases: [...casesOf(3), { q: 1 }],
    scorers: [({ output, expected }) => ({ [markup]: output === expected, why: markup })],
    cache,
    report,
  });
  const page = await open(pathToFileURL(report).href);
  const cases = () => page.locator(".case h3").allInnerTexts();
  expect(await cases()).toEqual(["Case 3"]);
  expect(await page.locator(".trial > .text").allInnerTexts()).toEqual(["q2", markup]);
  expect(await page.locator("img, b").count()).toBe(0);
  expect(await page.locator(".notice").innerText()).toMatch(/^6 writes not sent\..*pay/);
  expect(await page.locator(".write").first().innerText()).toContain("Not sent");
  expect(await page.locator(".scores .chip").innerText()).toBe("may be noise");
  expect(await page.locator(".chart circle").count()).toBe(4);

  await page.getByRole("button", { name: "Trace" }).last().click();
  await eventually(() => page.getByRole("dialog").innerText()).toContain(`local/b`);
  await page.keyboard.press("Escape");
  await eventually(() => page.getByRole("dialog").count()).toBe(0);
  await page.getByRole("tab", { name: "Failed" }).click();
  await eventually(cases).toEqual(["Case 4"]);
});
