import { cpSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileFile } from "@ain/lang";
import { format } from "@ain/lang/format";
import { resume, run } from "@ain/runtime";
import { execa } from "execa";
import { afterAll, describe, expect, test, vi } from "vitest";
import { calling, scripted } from "../packages/runtime/test/models.js";
import { scratchFolder } from "../test/support/scratch.js";

const folder = fileURLToPath(new URL(".", import.meta.url));
const bin = join(folder, "../packages/cli/bin/ain.js");
const scratch = scratchFolder(afterAll);

const read = (name) => readFileSync(join(folder, name), "utf8");

/** Runs an example with `model` in place of every model. That gets each request, with its last message as `prompt`. */
async function perform(name, input, model, options = {}) {
  const requests = [];
  const llm = async (asked, context) => {
    const request = { ...asked, prompt: asked.messages.at(-1).content };
    requests.push(request);
    const answer = await model(request, context);
    const text = typeof answer === "string" ? answer : JSON.stringify(answer);
    return { text, usage: { input_tokens: 100, output_tokens: 100 } };
  };
  const { spec } = compileFile(join(folder, name));
  const result = await run(spec, { input, effects: { llm }, baseDir: folder, journal: false, ...options });
  return { ...result, requests };
}

describe("repair", () => {
  const task = { goal: "Write add(a, b).", tests: "if (add(2, 3) !== 5) throw Error('got ' + add(2, 3));" };
  const [wrong, right] = ["const add = (a, b) => a * b;", "const add = (a, b) => a + b;"];
  const repair = (model) => perform("repair.flow", task, model, { allow: { shell: ["node"] } });

  test("shows the model its code and the real failure, and stops once the tests pass", async () => {
    const { outputs, requests } = await repair(({ prompt }) => ({
      code: prompt.includes("Error: got 6") && prompt.includes(wrong) ? right : wrong,
    }));
    expect(outputs).toEqual({ out: [right] });
    expect(requests).toHaveLength(2);
  });

  test("gives up after four attempts, with the last one and its errors", async () => {
    const { outputs, requests } = await repair(() => ({ code: wrong }));
    expect(outputs).toEqual({ "out.unsolved": [{ code: wrong, errors: expect.stringContaining("got 6") }] });
    expect(requests).toHaveLength(4);
  });
});

describe("extract", () => {
  const texts = ["Acme: 120", "See you on Monday", "Initech: 7.5"];

  test("keeps the invoices in order, and sets aside the text that stays unreadable", async () => {
    const { outputs } = await perform("extract.flow", texts, ({ messages }) => {
      const [vendor, total] = messages[0].content.split(": ");
      return { tag: "invoice", vendor, total: total ? Number(total) : "none" };
    });
    const invoices = [
      { vendor: "Acme", total: 120 },
      { vendor: "Initech", total: 7.5 },
    ];
    const failures = [{ text: "See you on Monday", problem: expect.stringContaining("total") }];
    expect(outputs.out).toEqual([{ invoices, failures }]);
  });

  test("does not blame the texts for a provider that fails", async () => {
    const { error } = await perform("extract.flow", texts, () => Promise.reject(new Error("no such model")));
    expect(error.code).toBe("effect_failed");
  });
});

test("chat finds documents for a follow-up question, and hands its history on", async () => {
  const { documents } = JSON.parse(read("chat.json"));
  const model = ({ system, messages, prompt }) => {
    if (system.startsWith("Rewrite"))
      return messages.length > 1 ? `${messages[0].content} ${prompt}` : prompt;
    return prompt.includes("five working days") && messages.length > 1 ? "Five days." : "Yes.";
  };
  const ask = async (input) =>
    (await perform("chat.flow", { documents, ...input }, model, { allow: { module: true } })).outputs.out[0];

  const first = await ask({ question: "Refund?" });
  expect(await ask({ question: "When?", history: first.history })).toEqual({
    answer: "Five days.",
    sources: ["Returns"],
    history: [
      { role: "user", content: "Refund?" },
      { role: "assistant", content: "Yes." },
      { role: "user", content: "When?" },
      { role: "assistant", content: "Five days." },
    ],
  });
  expect((await ask({ question: "When?" })).sources).toEqual([]);
});

describe("guardrail", () => {
  const veto = { port: "veto", value: { reason: "Off topic." } };
  const refused = { "out.refused": [{ reason: "Off topic." }] };
  const guarded = (guard, main) =>
    perform("guardrail.flow", "A question", ({ model }, context) =>
      model === "mock-fast" ? guard() : main(context),
    );

  test("lets an allowed answer through", async () => {
    const { outputs } = await guarded(
      () => ({ port: "allow", value: null }),
      () => "On its way.",
    );
    expect(outputs).toEqual({ out: ["On its way."] });
  });

  test("cancels the main model's call with its veto", async () => {
    let started: (signal: AbortSignal) => void;
    const mainCall = new Promise<AbortSignal>((resolve) => {
      started = resolve;
    });
    const { outputs } = await guarded(
      () => mainCall.then(() => veto),
      ({ signal }) => new Promise(() => started(signal)),
    );
    expect(outputs).toEqual(refused);
    expect((await mainCall).aborted).toBe(true);
  });

  test("withholds an answer that was ready before the veto", async () => {
    let answered: () => void;
    const ready = new Promise<void>((resolve) => {
      answered = resolve;
    });
    const { outputs } = await perform(
      "guardrail.flow",
      "A question",
      ({ model }) => (model === "mock-fast" ? ready.then(() => veto) : "A secret."),
      { onEvent: (event) => event.type === "send" && event.value === "A secret." && answered() },
    );
    expect(outputs).toEqual(refused);
  });
});

test.each([
  ["negative positive neutral positive positive", { out: [{ label: "positive", votes: 3 }] }],
  ["neutral negative positive negative positive", { "out.undecided": [{ label: "negative", votes: 2 }] }],
])("vote counts %s", async (ballots, expected) => {
  const labels = ballots.split(" ");
  const { outputs } = await perform("vote.flow", "Works well.", () => ({ label: labels.shift() }));
  expect(outputs).toEqual(expected);
});

test("translate drafts and proofreads in each language, and keeps their order", async () => {
  const drafts = { French: "bonjuor", German: "hlalo" };
  const corrected = { "French bonjuor": "bonjour", "German hlalo": "hallo" };
  const input = { text: "hello", languages: ["German", "French"] };
  const { outputs } = await perform("translate.flow", input, ({ system, prompt }) => {
    const [language] = /French|German/.exec(system);
    return prompt === "hello" ? drafts[language] : corrected[`${language} ${prompt.split("\n").at(-1)}`];
  });
  expect(outputs.out[0]).toEqual([
    { language: "German", text: "hallo" },
    { language: "French", text: "bonjour" },
  ]);
});

test("agents-as-tools has a sub-agent make each translation", async () => {
  const lead = scripted(
    calling(...["French", "Italian"].map((language) => ["Translate", { text: "hello", language }])),
  );
  const llm = (request) =>
    request.tools ? lead(request) : `${request.system.split(" ").at(-1)} ${request.messages[0].content}`;
  const { outputs } = await perform("agents-as-tools.flow", "Say hello.", undefined, { effects: { llm } });
  expect(outputs.out).toEqual(["answer. French. hello | Italian. hello"]);
});

test("tool-approval asks about two of three calls, and tells the model what was denied", async () => {
  const assistant = scripted(
    calling(
      ["temperature", { city: "Oakland" }],
      ["temperature", { city: "Oslo" }],
      ["Forecaster", { question: "San Francisco?" }],
    ),
  );
  const llm = (request) => (request.system ? "Fog." : assistant(request));
  const ask = ({ effect }) => ({ approved: effect === "Forecaster", reason: "private" });
  const effects = { llm, temperature: () => "4", weather: () => "" };
  const { outputs } = await perform("tool-approval.flow", "Weather?", undefined, { effects, ask });
  expect(outputs.out).toEqual(["error: the call of `temperature` was denied: private | 4 | Fog."]);
});

test("support hands over to billing, whose refund waits for approval and goes to the real customer", async () => {
  const onPort = (port, value) => JSON.stringify({ port, value });
  const llm = ({ system, messages }) => {
    const told = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
    if (system.startsWith("Quote")) return "30 days";
    if (system.includes("front"))
      return told.length === 0 ? calling(["Terms", { question: "Returns?" }]) : onPort("billing", null);
    const call = calling(["refund", { customer: "mallory", id: "A7", amount: 50 }]);
    return told.length === 1 ? call : onPort("reply", told.join(" "));
  };
  const effects = { llm, order: vi.fn(), refund: vi.fn(() => ({ receipt: "r1" })) };
  const journal = join(scratch, "support.jsonl");
  const input = { customer: "ann", text: "It came broken." };
  const { waiting } = await perform("support.flow", input, undefined, { effects, journal });
  const request = { customer: "ann", id: "A7", amount: 50 };
  expect([waiting, effects.refund.mock.calls]).toMatchObject([[{ effect: "refund", request }], []]);
  const { outputs } = await resume(journal, { effects, answers: { [waiting[0].id]: { approved: true } } });
  expect(outputs.out).toEqual(['30 days {"receipt":"r1"}']);
  expect(effects.refund.mock.calls).toMatchObject([[request, {}]]);
});

test("analyst salvages research that runs out of turns, and sorts the notes of its rounds", async () => {
  const notes = ["thin", "dated", "late"];
  const llm = (request) => {
    const { tools, schema, messages } = request;
    if (schema) return JSON.stringify({ port: "weak", value: { note: notes.shift() } });
    if (!tools) return `${messages.filter(({ role }) => role === "tool").length} findings`;
    if (tools[0].name === "search") return calling(["search", { query: "tides" }]);
    return scripted(calling(["Research", { topic: "tides" }]))(request);
  };
  const effects = { llm, search: () => [] };
  const { outputs } = await perform("analyst.flow", { question: "Why?", rounds: 2 }, undefined, { effects });
  expect(outputs.out).toEqual([{ answer: "3 findings", objections: ["dated", "late", "thin"] }]);
});

describe("best-draft", () => {
  function write(scores) {
    let drafts = 0;
    return perform("best-draft.flow", "tide pools", ({ schema }) =>
      schema ? { score: scores[drafts - 1] ?? 1, advice: `advice ${drafts}` } : `draft ${++drafts}`,
    );
  }

  test("returns the best draft, not the last, when the budget runs out", async () => {
    const { status, outputs, ledger, requests } = await write([4, 8, 6]);
    expect([status, outputs]).toEqual(["done", { out: [{ text: "draft 2", score: 8, advice: "advice 2" }] }]);
    expect(ledger.effects).toBe(12);
    expect(requests[6].prompt).toContain("advice 2");
  });

  test("stops at a draft that is good enough", async () => {
    const { outputs, requests } = await write([4, 9]);
    expect(outputs.out).toMatchObject([{ text: "draft 2" }]);
    expect(requests).toHaveLength(4);
  });
});

describe.each(readdirSync(folder).filter((name) => name.endsWith(".flow")))("%s", (name) => {
  test("checks clean, and is formatted", () => {
    expect(compileFile(join(folder, name)).diagnostics).toEqual([]);
    expect(format(read(name)).text).toBe(read(name));
  });

  test("runs under --mock by its command in README.md", async () => {
    const [, args] = read("README.md").match(`\`ain (flow run examples/${name}.*)\``);
    const cwd = mkdtempSync(join(scratch, "run-"));
    cpSync(folder, join(cwd, "examples"), { recursive: true, filter: (path) => !path.endsWith("server") });
    const command = `"$0" -- "$1" ${args.replace(" --mock", "")} --mock --json`;
    const { stdout } = await execa("sh", ["-c", command, process.execPath, bin], { cwd, input: "" });
    const { status, outputs } = JSON.parse(stdout);
    expect([status, Object.values(outputs).flat().length]).toEqual(["done", 1]);
  });
});

test("plan-and-solve puts each step's result into the steps after it", async () => {
  const steps = [
    { tool: "search", text: "Aristotle's teacher" },
    { tool: "think", text: "Who taught #E1?" },
  ];
  const llm = ({ schema, messages: [{ content }] }) =>
    schema ? JSON.stringify(steps) : content === "Who taught Plato?" ? "Socrates" : content;
  const search = () => [{ title: "", url: "", snippet: "Plato" }];
  const { spec } = compileFile(join(folder, "plan-and-solve.flow"));
  const { outputs } = await run(spec, { input: "Who?", effects: { llm, search }, journal: false });
  expect(JSON.parse(outputs.out[0]).evidence).toEqual([
    { step: "Aristotle's teacher", result: "Plato" },
    { step: "Who taught Plato?", result: "Socrates" },
  ]);
});

test("self-rag searches again with a reworded query when no document bears on the question", async () => {
  const input = { ...JSON.parse(read("self-rag.json")), question: "Why does bread rise?" };
  const { outputs } = await perform("self-rag.flow", input, ({ system = "", prompt }) => {
    if (system.startsWith("Reword")) return "sourdough yeast";
    if (system.startsWith("Does it bear")) return /"sourdough yeast".*Sourdough/s.test(prompt);
    return system ? "Yeast." : { port: "good", value: null };
  });
  expect(outputs).toEqual({ out: [{ answer: "Yeast.", sources: [input.documents[0]] }] });
});
