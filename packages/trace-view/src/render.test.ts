import { join } from "node:path";
import { readEvents } from "@ain/journal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { conversationOf, eventsOf, specOf, specOfExample } from "../test/runs.js";
import { embeddedEvents } from "./embedding.js";
import { renderTraceView } from "./render.js";

const embedded = (html) => /id="events">([^<]*)<\/script>/.exec(html)[1];

describe("renderTraceView", () => {
  it("gives the same page for a journal's batches as for its events", async () => {
    const folder = scratchFolder();
    const journal = join(folder, "run.jsonl");
    const events = await eventsOf(specOfExample("research.flow"), { journal });
    const html = await renderTraceView(readEvents(journal));
    expect(embeddedEvents(embedded(html))).toEqual(events);
    expect(embeddedEvents(embedded(await renderTraceView(events)))).toEqual(events);
    expect(html).toContain("<title>Research · done");
  });

  it("keeps any text whole, and inside its element", async () => {
    const spec = specOf("flow Echo { in string -> a  agent a = emit(value: msg) }");
    const pieces = fc.constantFrom(
      "</script>",
      "<!--",
      "<script>",
      "\t",
      "\0",
      "\r\n",
      "\ud83d",
      "\u2028",
      "\\",
      "$&",
    );
    await fc.assert(
      fc.asyncProperty(fc.array(pieces, { maxLength: 40 }), async (parts) => {
        const events = await eventsOf(spec, { input: parts.join("") });
        const bytes = Buffer.from(await renderTraceView(events));
        expect(embeddedEvents(embedded(bytes.toString()))).toEqual(events);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it("grows in proportion to a conversation, though each request repeats its history", async () => {
    const sizeOf = async (turns) => embedded(await renderTraceView(await conversationOf(turns))).length;
    expect(await sizeOf(400)).toBeLessThan(4.2 * (await sizeOf(100)));
  });

  it.each([[[]], [[{ type: "tick", at: 0 }]], [[null]]])("refuses %j, which is no run", async (events) => {
    await expect(renderTraceView(events)).rejects.toMatchObject({ code: "journal_corrupt" });
  });
});
