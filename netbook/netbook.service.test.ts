import { readFileSync } from "node:fs";
import { encodeJournal } from "@ain/journal/codec";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { eventually, usePages } from "../packages/trace-view/test/browser.js";
import { eventsOf, failedRun, specOfExample } from "../packages/trace-view/test/runs.js";

const site = new URL("./dist/", import.meta.url).href;
const openUrl = usePages((url) => url.startsWith(site) || url.startsWith("blob:"));
const open = (slug, options) => openUrl(`${site}${slug}/index.html`, { reducedMotion: "reduce", ...options });
const text = (locator) => eventually(() => locator.innerText());
const press = (widget, name) => widget.getByRole("button", { name, exact: true }).click();

beforeAll(() => execa(process.execPath, ["build.mjs"], { cwd: import.meta.dirname }));

/** A chapter's widget, and a way to make the edits that its text asks the reader for. */
async function widgetOf(chapter, index, options) {
  const page = await open(chapter.slice(2), options);
  const markdown = readFileSync(new URL(`./chapters/${chapter}.md`, import.meta.url), "utf8");
  const source = [...markdown.matchAll(/widget=\w+\n(.*?)```/gs)][index][1];
  const widget = page.locator(".widget").nth(index);
  const write = async (whole) => {
    await widget.getByRole("textbox").press("ControlOrMeta+a");
    await page.keyboard.insertText(whole);
  };
  const edit = (from, to) => {
    expect(source).toContain(from);
    return write(source.replace(from, to));
  };
  return { page, widget, edit, write };
}

const fibonacci = readFileSync(new URL("../examples/fibonacci.net", import.meta.url), "utf8");
const loop = (agent) => `flow Loop { input a []  agent a = ${agent}  a.out -> a max 1000000 else out }`;

describe("the book", () => {
  it("leads from its cover through five chapters to the trace, with no fault in an example, on a phone", async () => {
    const page = await openUrl(`${site}index.html`, { viewport: { width: 380, height: 700 } });
    for (let chapter = 1; chapter <= 5; chapter++) {
      await page.locator(".next a").click();
      await text(page.locator(".kicker")).toBe(`Chapter ${chapter}`);
      await eventually(() => page.locator(".widget:not(:has(.toolbar, table))").count()).toBe(0);
      for (const widget of await page.locator("[data-widget=run]").all()) {
        await press(widget, "Run");
        await text(widget.locator("[data-status].status")).toBe("done");
      }
      expect(await page.locator(".diagnostics li, .problem").allInnerTexts()).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(380);
    }
    await page.locator(".next a").click();
    await text(page.locator("h1")).toBe("Research");
  });

  it("keeps an edit from one chapter to the next, until the reader restores the original", async () => {
    const { page, widget, edit } = await widgetOf("1-nets", 0);
    await edit("net main(result)", "net main(result) // mine\n");
    await page.locator(".next a").click();
    await page.locator("nav a", { hasText: "Cells" }).click();
    await text(widget.getByRole("textbox")).toContain("mine");
    await press(widget, "Restore the original");
    await page.reload();
    await text(widget.locator("output")).toContain("active pairs: 1");
    expect(await widget.innerText()).not.toMatch(/mine|Restore/);
  });
});

describe("the nets", () => {
  it("step to a normal form, and refuse a wire that is named once", async () => {
    const { widget, edit } = await widgetOf("1-nets", 0);
    for (let step = 0; step < 3; step++) await press(widget, "Step");
    await text(widget.locator(".reading")).toBe("result ~ S(S(S(Z)))");
    expect(await widget.locator(".cell text").allTextContents()).toHaveLength(4);
    await edit("{ r ~ y }", "{ r ~ Z }");
    await text(widget.locator(".diagnostics")).toContain("`y`");
  });

  it("fire from the keyboard, and go back one press at a time", async () => {
    const { page, widget } = await widgetOf("2-confluence", 0);
    const readings = [await widget.locator(".reading").innerText()];
    await widget.getByRole("textbox").press("Tab");
    for (const key of ["Enter", "Space"]) {
      await eventually(() => widget.locator(".fire:focus").count()).toBe(1);
      await page.keyboard.press(key);
      await text(widget.locator("output")).toContain(`interactions: ${readings.length} `);
      readings.push(await widget.locator(".reading").innerText());
    }
    await press(widget, "Finish");
    for (const reading of readings.reverse()) {
      await press(widget, "Back");
      await text(widget.locator(".reading")).toBe(reading);
    }
    expect(await widget.getByRole("button", { name: "Back" }).isDisabled()).toBe(true);
  });

  it("stay legible on a phone as they grow, zoom, and name the page's limit", async () => {
    const { page, widget, write } = await widgetOf("1-nets", 0, { viewport: { width: 380, height: 700 } });
    const labelHeight = async () => (await widget.locator(".cell text").first().boundingBox()).height;
    await write(fibonacci);
    for (let round = 0; round < 4; round++) await press(widget, "Fire all pairs");
    await eventually(() => widget.locator(".cell").count()).toBe(47);
    expect(await labelHeight()).toBeGreaterThan(11);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(380);
    await press(widget, "Zoom in");
    await eventually(labelHeight).toBeGreaterThan(16);
    for (let round = 4; round < 15; round++) await press(widget, "Fire all pairs");
    await text(widget.locator(".problem")).toContain("stops at 20,000 interactions");
    expect((await widget.locator(".reading").textContent()).length).toBeLessThan(3000);
    await press(widget, "Reset");
    await press(widget, "Finish");
    await text(widget.locator(".problem")).toContain("stops at 20,000 interactions");
  });

  it("name a pair that has no rule, and stay usable", async () => {
    const { widget, edit } = await widgetOf("1-nets", 0);
    await edit("rule Add(r, y) ~ Z    { r ~ y }", "");
    await press(widget, "Finish");
    await text(widget.locator(".problem")).toMatch(/no rule/);
    await press(widget, "Reset");
    await text(widget.locator("output")).toContain("interactions: 0");
  });

  it.each(["first", "last"])(
    "give four in eight interactions, firing the %s pair each time",
    async (which) => {
      const { widget } = await widgetOf("2-confluence", 0);
      for (let step = 0; step < 8; step++) {
        await text(widget.locator("output")).toContain(`interactions: ${step} `);
        await widget.locator(".fire")[which]().click();
      }
      await text(widget.locator("output")).toBe("interactions: 8 · normal form");
      await text(widget.locator(".reading")).toBe("result ~ S(S(S(S(Z))))");
    },
  );

  it("do the same work in every order, which grows faster than their depth", async () => {
    const { widget, edit } = await widgetOf("2-confluence", 1);
    const column = (number) => widget.locator(`td:nth-child(${number})`).allInnerTexts();
    await eventually(() => column(3)).toEqual(Array(4).fill("353"));
    const depth = Number((await column(4))[3]);
    await edit("~ 10", "~ 14");
    await eventually(() => column(2)).toEqual(Array(4).fill("result ~ 377"));
    expect(Math.round(Number((await column(3))[0]) / 353)).toBe(7);
    expect(Number((await column(4))[3])).toBeLessThan(1.5 * depth);
  });
});

describe("the flows", () => {
  it.each([
    ["3-agents", 0, "editor.ready -> out.published", "", "E-LINEAR"],
    ["3-agents", 0, "msg.topic", "msg.title", "E-TYPE"],
    ["3-agents", 0, "max 2 else out.abandoned", "", "E-UNBOUNDED"],
    ["4-effects", 0, "search, ", "", "E-EFFECT"],
    ["4-effects", 2, "?Deal . end |", "", "E-SESSION"],
  ])("of %s (%i) are refused once the reader changes %j", async (chapter, index, from, to, code) => {
    const { widget, edit } = await widgetOf(chapter, index);
    await edit(from, to);
    await text(widget.locator(".diagnostics")).toContain(code);
    expect(await widget.getByRole("button", { name: "Run" }).isDisabled()).toBe(true);
  });

  it("can be stopped, run again and edited in a long loop, and end at the page's limit", async () => {
    const { page, widget, write } = await widgetOf("3-agents", 0);
    await write(loop('llm(model: "mock-fast", memory: true, prompt: "Go on.")'));
    await press(widget, "Run");
    await press(widget, "Run");
    await press(widget, "Stop");
    await eventually(async () => page.workers().length).toBe(0);
    await press(widget, "Run");
    await write(loop("emit(value: msg + [1])"));
    await eventually(async () => page.workers().length + (await widget.locator(".running").count())).toBe(0);
    await press(widget, "Run");
    await text(widget.locator(".problem")).toContain("This page stops a run at");
  });

  it.each([
    ["3-agents", "Run"],
    ["5-durability", "Kill here, and resume"],
  ])("of %s lose their old result to a flow that is refused", async (chapter, button) => {
    const { widget, edit, write } = await widgetOf(chapter, 0);
    const results = () => eventually(() => widget.locator(".viewer, .verdict").count());
    for (const refused of ["flow {", "flow F { in int -> a  agent a = emit(value: 1)  a.out -> out }"]) {
      await edit("flow ", "flow My");
      await press(widget, button);
      await results().toBe(1);
      await write(refused);
      await results().toBe(0);
    }
  });

  it("show one hash after a doubt is settled", async () => {
    const { widget } = await widgetOf("5-durability", 0);
    await widget.getByRole("radio").nth(4).check();
    await press(widget, "Kill here, and resume");
    await text(widget.locator(".verdict")).toContain("happen?");
    await press(widget, "Replay");
    await text(widget.locator("output")).toContain("Replayed to");
    await press(widget, "No: send it again");
    await text(widget.locator(".verdict")).toContain("done");
    expect(await widget.locator("output").innerText()).toBe("");
  });

  it("overlap as far as the budget has room", async () => {
    const { widget, edit } = await widgetOf("4-effects", 1);
    const time = widget.locator("[data-figure=Time] strong");
    await press(widget, "Run");
    await text(time).toBe("90 ms");
    await edit("usd: 0.02", "usd: 1");
    await press(widget, "Run");
    await text(time).toBe("30 ms");
    await edit("usd: 0.02", "usd: 0.001");
    await press(widget, "Run");
    await text(widget.getByRole("alert")).toContain("budget_exceeded");
    await text(widget.locator("[data-figure=Spend] strong")).toBe("$0.00");
  });

  it("reach the same hash after a crash at any line, and stop for a write in doubt", async () => {
    const { widget, edit } = await widgetOf("5-durability", 0);
    const verdict = widget.locator(".verdict");
    await eventually(() => widget.getByRole("radio").count()).toBe(10);
    for (let line = 0; line < 10; line++) {
      await widget.getByRole("radio").nth(line).check();
      await press(widget, "Kill here, and resume");
      if (line === 4) await press(widget, "Yes: here is its result");
      await text(verdict).toContain("done, on the same hash");
      await press(widget, "Replay");
      await text(widget.locator("output")).toBe(`Replayed to ${await verdict.locator("code").innerText()}`);
      await press(widget, "Reset");
    }
    await edit("out { receipt: string }", "out { receipt: string } idempotent");
    await eventually(() => widget.getByRole("radio").nth(1).isChecked()).toBe(true);
    await widget.getByRole("radio").nth(4).check();
    await press(widget, "Kill here, and resume");
    await text(verdict).toContain("done, on the same hash");
  });
});

describe("the trace page", () => {
  const choose = (page, content) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "mine.json", mimeType: "text/plain", buffer: Buffer.from(content) });

  it("runs the research example to the hash that Node gives", async () => {
    const page = await open("trace");
    await text(page.locator(".inspector")).toContain(
      (await eventsOf(specOfExample("research.flow"))).at(-1).state_hash,
    );
  });

  it("opens a journal and a trace, and says why another file is neither", async () => {
    const page = await open("trace");
    const events = await failedRun();
    await choose(page, encodeJournal(events));
    await text(page.locator(".banner")).toContain("no order 1");
    await choose(page, `\ufeff${JSON.stringify({ format: 1, events: events.slice(0, 2) }, null, 2)}`);
    await text(page.locator(".status")).toBe("unfinished");
    await choose(page, "name,age\nAda,36\n");
    await text(page.locator(".problem")).toContain("mine.json is not a journal");
    await choose(page, '{"events":[1]}');
    await text(page.locator(".problem")).toContain("not a run");
  });
});
