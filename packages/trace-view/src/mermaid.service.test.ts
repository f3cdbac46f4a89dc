import { createRequire } from "node:module";
import { describe, expect, it } from "vitest";
import { usePages } from "../test/browser.js";
import { hostileChain, hostileLabels, hostileModels, hostileNames } from "../test/hostile.js";
import { toMermaid } from "./mermaid.js";

const open = usePages(() => false);

/** Mermaid drops a space where it wraps a line. */
const squeezed = (texts) => texts.map((text) => text.replaceAll(" ", "")).sort();

/** The text of each node, as Mermaid draws it. */
async function drawn(spec) {
  const page = await open("about:blank");
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("mermaid/dist/mermaid.min.js") });
  await page.evaluate(async (chart) => {
    document.body.innerHTML = (await mermaid.render("chart", chart)).svg;
  }, toMermaid(spec));
  return squeezed(await page.locator(".node").allTextContents());
}

describe("a chart that Mermaid has drawn", () => {
  it("shows every name as it was written", async () => {
    expect(await drawn(hostileChain)).toEqual(
      ["in", "out", ...hostileNames.map((name) => `${name}emit`)].sort(),
    );
  });

  it("shows markup in a label as text", async () => {
    expect(await drawn(hostileLabels)).toEqual(
      squeezed(hostileModels.map((model, i) => `a${i}llm · ${model}`)),
    );
  });
});
