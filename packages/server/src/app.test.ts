import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { flow } from "../../runtime/test/flows.js";
import { calling, scripted } from "../../runtime/test/models.js";
import { appsOn } from "../test/apps.js";
import { dumpFolder } from "../test/dumps.js";
import { appSuite } from "../test/suite.js";

appSuite(() => {
  const store = scratchFolder();
  return { store, dump: () => dumpFolder(store) };
});

test("after an approval, a run has its tool, the tool's context, and the module that its flow was imported with", async () => {
  const spec = flow(`effect refund approve  kind loud = module("./gone.ts")
    flow F { in string -> a  agent a = llm(model: "mock-fast", tools: [refund])  agent b = loud()  a.out -> b  b.out -> out }`);
  const modules = { "./gone.ts": async () => ({ loud: (text) => text.toUpperCase() }) };
  Object.defineProperty(spec, Symbol.for("ain.linkedFiles"), { value: { modules } });
  const jsonSchema = { type: "object", properties: { amount: { type: "integer" } } };
  const refund = {
    inputSchema: { jsonSchema },
    execute: ({ amount }, { context }) => `${amount} for ${context}`,
  };
  const llm = vi.fn(scripted(calling(["refund", { amount: 5 }])));
  const options = { effects: { llm, refund }, context: () => "acme", allow: { module: true } };
  const app = appsOn(scratchFolder())({ flows: { spec }, ...options });
  const turn = await app.start("spec", "go");
  const { waiting } = await turn.result();
  const answered = await app.answer(turn.id, { [waiting[0].id]: { approved: true } });
  expect((await answered.result()).outputs).toEqual({ out: ["5 FOR ACME"] });
  expect(llm.mock.calls[0][0].tools[0].input).toEqual(jsonSchema);
});
