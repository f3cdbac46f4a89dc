import { cpSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileFile } from "@ain/lang";
import { format } from "@ain/lang/format";
import { run } from "@ain/runtime";
import { testFlow } from "@ain/testing";
import { execa } from "execa";
import { afterAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../test/support/scratch.js";
import { retrieve } from "./chat.js";

const folder = fileURLToPath(new URL(".", import.meta.url));
const bin = join(folder, "../packages/cli/bin/ain.js");
const scratch = scratchFolder(afterAll);

const read = (name) => readFileSync(join(folder, name), "utf8");
const specOf = (name) => compileFile(join(folder, name)).spec;
const names = readdirSync(folder).filter((name) => name.endsWith(".flow"));
const flows = Object.fromEntries(names.map((name) => [name.replace(".flow", ""), testFlow(specOf(name))]));

const values = (...all) => all.map((value) => ({ value }));
const on = (port, value = null) => ({ port, value });
const contents = ({ messages }) => messages.map(({ content }) => content).filter(Boolean);
/** A model that makes these calls, and then answers with what they gave. */
const reporting =
  (...call) =>
  ({ results }) =>
    results.length > 0 ? { value: results.join(" | ") } : { call };

test("agents-as-tools has a sub-agent make each translation", async () => {
  const { outputs } = await flows["agents-as-tools"].run({
    input: "Say hello.",
    agents: {
      lead: reporting(
        ...["French", "Italian"].map((language) => ({ Translate: { text: "hello", language } })),
      ),
      "Translate/translator": ({ system, prompt }) => ({ value: `${system} ${prompt}` }),
      editor: ({ prompt }) => ({ value: prompt }),
    },
  });
  expect(outputs.out).toEqual(["Translate into French. hello | Translate into Italian. hello"]);
});

describe("analyst", () => {
  const lead = reporting({ Research: { topic: "tides" } });

  test("salvages research that runs out of turns, and sorts the notes of its rounds", async () => {
    const { outputs } = await flows.analyst.run({
      input: { question: "Why?", rounds: 2 },
      agents: {
        lead,
        "Research/dig": () => ({ call: { search: { query: "tides" } } }),
        "Research/salvage": ({ messages }) => ({
          value: `${messages.filter(({ role }) => role === "tool").length} findings`,
        }),
        review: ["thin", "dated", "late"].map((note) => on("weak", { note })),
      },
      effects: { search: () => ({ value: [] }) },
    });
    expect(outputs.out).toEqual([{ answer: "3 findings", objections: ["dated", "late", "thin"] }]);
  });

  test("stops at an answer that is sound", async () => {
    const { outputs } = await flows.analyst.run({
      input: { question: "Why?", rounds: 2 },
      agents: { lead, "Research/dig": { value: "The moon." }, review: on("sound") },
    });
    expect(outputs.out).toEqual([{ answer: "The moon.", objections: [] }]);
  });
});

describe("best-draft", () => {
  const write = (scores) =>
    flows["best-draft"].run({
      input: "tide pools",
      agents: {
        "Round/write": scores.map((_, index) => ({ value: `draft ${index + 1}` })),
        "Round/judge": scores.map((score, index) => ({ value: { score, advice: `advice ${index + 1}` } })),
      },
    });

  test("returns the best draft, not the last, when the budget runs out", async () => {
    const { outputs, calls, path } = await write([4, 8, 6, 1, 1, 1]);
    expect(outputs).toEqual({ out: [{ text: "draft 2", score: 8, advice: "advice 2" }] });
    expect(path).toContain("round.exhausted");
    expect(calls[6].prompt).toContain("advice 2");
  });

  test("stops at a draft that is good enough", async () => {
    expect((await write([4, 9])).outputs.out).toMatchObject([{ text: "draft 2" }]);
  });
});

test("chat finds documents for a follow-up question, and hands its history on", async () => {
  const { documents } = JSON.parse(read("chat.json"));
  const agents = {
    query: (call) => ({ value: [...new Set([contents(call)[0], call.prompt])].join(" ") }),
    answer: ({ prompt, messages }) => ({
      value: prompt.includes("five working days") && messages.length > 1 ? "Five days." : "Yes.",
    }),
  };
  const ask = async (input) =>
    (await flows.chat.run({ input: { documents, ...input }, agents, kinds: { retrieve } })).outputs.out[0];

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

describe("coder", () => {
  const Bash = (command) => ({ Bash: { command } });

  test("tells the model what a command had printed when it was killed", async () => {
    const { outputs } = await flows.coder.run({
      input: "Fix the build.",
      agents: {
        work: reporting(Bash("ls"), Bash("npm start")),
        "Bash/run": [
          { value: { status: 0, stdout: "a.js", stderr: "" } },
          on("killed", { stdout: "Listening", stderr: "" }),
        ],
      },
    });
    expect(outputs.out).toEqual([expect.stringMatching(/^Exit status 0:\na.js \| Killed .*\nListening$/)]);
  });

  test("says what is left when its turns run out", async () => {
    const { outputs } = await flows.coder.run({
      input: "Fix the build.",
      agents: { work: () => ({ call: Bash("make") }), report: { value: "Half done." } },
      mock: true,
    });
    expect(outputs).toEqual({ "out.unfinished": ["Half done."] });
  });
});

test("count counts", async () => {
  expect((await flows.count.run({ input: { n: 0, to: 3 } })).outputs.out).toEqual([{ n: 3, to: 3 }]);
});

test("customer-service hands over, stays at a desk, and remembers what its tools said", async () => {
  const { outputs, calls } = await flows["customer-service"].run({
    input: "Hello.",
    agents: {
      triage: [on("say", "How can I help?"), on("seats"), on("questions"), on("say", "Anything else?")],
      seats: [
        on("say", "Your booking code?"),
        { call: { change_seat: { booking: "K7", seat: "2A" } } },
        on("say", "You are in 2A."),
        on("triage"),
      ],
      questions: [{ call: { faq: { question: "bags" } } }, on("say", "One bag."), on("triage")],
      customer: values("Seat 2A, please.", "K7", "And bags?", "Thanks.", ""),
    },
    effects: { change_seat: { value: "moved" }, faq: { value: "23 kg" } },
  });
  expect(contents(calls.findLast(({ of }) => of === "model"))).toEqual([
    ...["Hello.", "How can I help?", "Seat 2A, please.", "Your booking code?", "K7", "moved"],
    ...["You are in 2A.", "And bags?", "23 kg", "One bag.", "Thanks."],
  ]);
  expect(outputs.out).toEqual(["Thank you for flying with us."]);
});

test("debate goes on until the sceptic agrees", async () => {
  const claim = (text) => ({ value: { tag: "claim", text } });
  const { outputs, calls } = await flows.debate.run({
    input: { motion: "Tabs beat spaces" },
    agents: {
      proposer: [claim("They are shorter."), claim("Set the width."), { value: { conclusion: "Tabs." } }],
      sceptic: values({ tag: "objection", text: "Too wide." }, { tag: "agreed" }),
    },
  });
  expect(calls[2].prompt).toContain("Too wide.");
  expect(outputs.out).toEqual([{ conclusion: "Tabs." }]);
});

test("deep-research starts a search again that hangs", async () => {
  const { outputs, elapsed_ms } = await flows["deep-research"].run({
    input: { question: "Why tides?" },
    agents: {
      plan: { value: { questions: ["moon", "sun"] } },
      "Investigate/find": [{ silent: true }, ...values([], [])],
      "Investigate/read": ({ prompt }) => ({ value: { claim: /'(\w+)'/.exec(prompt)[1], sources: [] } }),
      report: ({ msg }) => ({ value: msg.map(({ claim }) => claim).join(" and ") }),
    },
  });
  expect([outputs.out, elapsed_ms]).toEqual([["moon and sun"], 181_000]);
});

describe("extract", () => {
  const input = ["Acme: 120", "See you on Monday", "Initech: 7.5"];

  test("keeps the invoices in order, and sets aside the text that stays unreadable", async () => {
    const read = ({ msg }) => {
      const [vendor, total] = msg.split(": ");
      return total ? { value: { tag: "invoice", vendor, total: Number(total) } } : { text: "No invoice." };
    };
    const { outputs } = await flows.extract.run({ input, agents: { read } });
    const invoices = [
      { vendor: "Acme", total: 120 },
      { vendor: "Initech", total: 7.5 },
    ];
    const failures = [{ text: "See you on Monday", problem: expect.stringContaining("not JSON") }];
    expect(outputs.out).toEqual([{ invoices, failures }]);
  });

  test("does not blame the texts for a provider that fails", async () => {
    const { error } = await flows.extract.run({ input, agents: { read: () => ({ fail: "outage" }) } });
    expect(error.code).toBe("provider_unavailable");
  });
});

describe("guardrail", () => {
  const veto = { ...on("veto", { reason: "Off topic." }), after: "1s" };
  const refused = { "out.refused": [{ reason: "Off topic." }] };
  const guarded = (guard, answer) =>
    flows.guardrail.run({ input: "A question", agents: { "Screen/guard": guard, "both/answer": answer } });

  test("lets an allowed answer through", async () => {
    expect((await guarded(on("allow"), { value: "On its way." })).outputs).toEqual({ out: ["On its way."] });
  });

  test("cancels the main model's call with its veto", async () => {
    const { outputs, events } = await guarded(veto, { value: "Too late.", after: "1m" });
    expect(outputs).toEqual(refused);
    expect(events.filter(({ type }) => type === "cancel")).toMatchObject([{ agent: "both/par/answer" }]);
  });

  test("withholds an answer that was ready before the veto", async () => {
    expect((await guarded(veto, { value: "A secret." })).outputs).toEqual(refused);
  });
});

test.each([
  [5, "out.accepted"],
  [4, "out.rejected"],
])("panel goes by the quicker style review, of %i", async (score, output) => {
  const review = (score, after) => ({ value: { score, comment: "" }, after });
  const { outputs } = await flows.panel.run({
    input: { diff: "+ 1" },
    agents: {
      "reviews/security": review(8, "9s"),
      "reviews/style/first": review(1, "2s"),
      "reviews/style/second": review(score, "1s"),
    },
  });
  expect(outputs).toMatchObject({ [output]: [{ style: { score } }] });
});

test("plan-and-solve puts each result into the steps after it", async () => {
  const steps = [
    { tool: "search", text: "highest tide" },
    { tool: "think", text: "Where is #E1?" },
  ];
  const { calls } = await flows["plan-and-solve"].run({
    input: "Which country has the highest tide?",
    agents: {
      plan: { value: steps },
      web: { value: [{ title: "", url: "", snippet: "Fundy" }] },
      think: { value: "In Canada." },
      solve: { value: "Canada." },
    },
  });
  expect(JSON.parse(calls.at(-1).prompt).evidence).toEqual([
    { step: "highest tide", result: "Fundy" },
    { step: "Where is Fundy?", result: "In Canada." },
  ]);
});

describe("refund", () => {
  const input = { order: "A1", text: "It came broken." };
  const refunding = (amount) => on("refund", { order: "A1", amount });
  const paid = { refund: { value: { id: "r1" } } };

  test("looks the order up, and replies", async () => {
    const { outputs, calls } = await flows.refund.run({
      input,
      agents: { triage: [{ call: { order: { id: "A1" } } }, on("reply", { text: "It is on its way." })] },
      effects: { order: { value: { total: 40, delivered: false } } },
    });
    expect(calls.at(-1).results).toEqual(['{"total":40,"delivered":false}']);
    expect(outputs).toEqual({ "out.reply": [{ text: "It is on its way." }] });
  });

  test("pays up to 20 unasked", async () => {
    const { calls } = await flows.refund.run({ input, agents: { triage: refunding(20) }, effects: paid });
    expect(calls.at(-1)).toMatchObject({ name: "refund", input: { order: "A1", amount: 20 } });
  });

  test.each([
    [{ value: { approved: true }, after: "47h" }, paid, "out.refunded"],
    [{ value: { approved: false } }, {}, "out.declined"],
    [{ value: { approved: true }, after: "3d" }, {}, "out.expired"],
  ])("leaves more to a manager, who answers %j", async (manager, effects, output) => {
    const { outputs } = await flows.refund.run({
      input,
      agents: { triage: refunding(21), manager },
      effects,
    });
    expect(Object.keys(outputs)).toEqual([output]);
  });
});

describe("repair", () => {
  const input = { goal: "Write add(a, b).", tests: "if (add(2, 3) !== 5) throw Error('got ' + add(2, 3));" };
  const [wrong, right] = ["const add = (a, b) => a * b;", "const add = (a, b) => a + b;"];
  const failing = { status: 1, stdout: "", stderr: "Error: got 6" };

  test("shows the model its code and the failure, and stops once the tests pass", async () => {
    const { outputs, calls } = await flows.repair.run({
      input,
      agents: {
        coder: values({ code: wrong }, { code: right }),
        tests: values(failing, { ...failing, status: 0 }),
      },
    });
    expect(calls[2].prompt).toContain(`${wrong}\n\nIt failed with:\nError: got 6`);
    expect(outputs).toEqual({ out: [right] });
  });

  test("gives up after four attempts, with the last one and its errors", async () => {
    const { outputs } = await flows.repair.run({
      input,
      agents: { coder: () => ({ value: { code: wrong } }), tests: values(...Array(4).fill(failing)) },
    });
    expect(outputs).toEqual({ "out.unsolved": [{ code: wrong, errors: "Error: got 6" }] });
  });

  test("really runs the code, even if it begins as an option does", async () => {
    const codes = [`-NaN; ${wrong}`, right];
    const llm = ({ messages }) =>
      JSON.stringify({ code: codes[+messages[0].content.includes("Error: got 6")] });
    const options = { input, effects: { llm }, allow: { shell: ["node"] }, journal: false };
    expect((await run(specOf("repair.flow"), options)).outputs).toEqual({ out: [right] });
  });
});

test.each(["research", "research-guarded"])(
  "%s passes a draft through a critic to a writer",
  async (name) => {
    const { outputs, calls } = await flows[name].run({
      agents: {
        researcher: { value: "A draft." },
        critic: { value: "Too thin." },
        writer: { value: "Done." },
      },
      effects: { search: { value: [{ title: "A page", url: "https://example.com", snippet: "" }] } },
    });
    expect(calls.slice(1).map(({ prompt }) => prompt)).toEqual(
      ["A page", "A draft.", "Too thin."].map((text) => expect.stringContaining(text)),
    );
    expect(outputs["writer.out"]).toMatchObject([{ tag: "final", text: "Done." }]);
  },
);

describe("research-team", () => {
  const notes = (call) => ({ value: `${contents(call).length - 2} pages on ${contents(call)[0]}` });
  const writer = (call) => ({ value: contents(call).slice(0, -1).join(" | ") });

  test("asks first, and reports from the notes of researchers who ran out of turns", async () => {
    const { outputs } = await flows["research-team"].run({
      input: "Tides.",
      agents: {
        scope: [on("question", "Where?"), on("brief", "Tides at Dover.")],
        user: { value: "Dover." },
        lead: [
          { call: [{ Research: { topic: "moon" } }, { Research: { topic: "wind" } }] },
          { value: "Covered." },
        ],
        "Research/researcher": ({ prompt }) => ({ call: { search: { query: prompt } } }),
        "Research/notes": notes,
        writer,
      },
      effects: { search: () => ({ value: "a page" }) },
    });
    expect(outputs.out).toEqual(["Tides at Dover. | 4 pages on moon | 4 pages on wind | Covered."]);
  });

  test("reports what there is when the lead runs out of turns", async () => {
    const { outputs } = await flows["research-team"].run({
      input: "Tides.",
      agents: {
        scope: on("brief", "Tides."),
        lead: () => ({ call: { Research: { topic: "moon" } } }),
        "Research/researcher": () => ({ value: "It pulls." }),
        "Research/notes": () => ({ value: "A note." }),
        writer,
      },
    });
    expect(outputs.out).toEqual(["Tides. | A note. | A note. | A note."]);
  });
});

test.each([
  ["once the editor is content", [on("revise", { topic: "", notes: "Shorter." }), on("ready", { score: 9 })]],
  ["after three revisions", Array(4).fill(on("revise", { topic: "", notes: "Shorter." }))],
])("revise publishes the last draft %s", async (_, editor) => {
  const writer = editor.map((_, index) => ({ value: `draft ${index + 1}` }));
  const { outputs, calls } = await flows.revise.run({
    input: { topic: "caches" },
    agents: { writer, editor },
  });
  expect(calls[2].prompt).toContain("Shorter.");
  expect(outputs.out).toEqual([{ topic: "caches", text: `draft ${editor.length}` }]);
});

describe("self-rag", () => {
  const input = { question: "Why?", documents: ["bread", "moon", "sun"] };
  const index = {
    value: [
      [1, 0],
      [0, 1],
      [1, 1],
    ],
  };
  const reword = ({ prompt }) => ({ value: `${prompt}?` });

  test("drafts again from the nearest sources, and rewords a question that they miss", async () => {
    const { outputs, calls } = await flows["self-rag"].run({
      input,
      agents: {
        index,
        locate: values([1, 0], [0, 1]),
        grade: ({ msg }) => ({ value: msg !== "sun" }),
        draft: values("Yeast.", "Flour.", "It pulls."),
        judge: [on("unsupported"), on("useless"), on("good")],
        reword,
      },
    });
    expect(calls.filter(({ agent }) => agent === "locate").map((call) => call.input.text)).toEqual([
      "Why?",
      "Why??",
    ]);
    expect(outputs.out).toEqual([{ answer: "It pulls.", sources: ["moon"] }]);
  });

  test("searches again with a reworded query when no document bears on the question", async () => {
    const { documents } = JSON.parse(read("self-rag.json"));
    const { outputs } = await flows["self-rag"].run({
      input: { documents, question: "Why does bread rise?" },
      agents: {
        grade: ({ prompt }) => ({ value: /"sourdough yeast".*Sourdough/s.test(prompt) }),
        reword: { value: "sourdough yeast" },
        draft: { value: "Yeast." },
        judge: on("good"),
      },
      mock: true,
    });
    expect(outputs).toEqual({ out: [{ answer: "Yeast.", sources: [documents[0]] }] });
  });

  test("embeds no empty question", async () => {
    const { outputs } = await flows["self-rag"].run({ input: { ...input, question: "" } });
    expect(Object.keys(outputs)).toEqual(["out.unanswered"]);
  });

  test("gives up if no document bears on the question", async () => {
    const { outputs } = await flows["self-rag"].run({
      input,
      agents: { index, locate: () => ({ value: [1, 0] }), grade: () => ({ value: false }), reword },
    });
    expect(Object.keys(outputs)).toEqual(["out.unanswered"]);
  });
});

test("sort takes the median of what its net sorted", async () => {
  const { outputs } = await flows.sort.run({ baseDir: folder });
  expect(outputs.out).toEqual([{ sorted: [2, 4, 5, 7, 9], median: 5 }]);
});

test("support hands over to billing, which has the refund approved and gets the next turn", async () => {
  const first = await flows.support.run({
    input: { customer: "ann", text: "It came broken." },
    agents: {
      front: [{ call: { Terms: { question: "Returns?" } } }, on("billing")],
      "Terms/read": { value: "30 days" },
      billing: [
        { call: { refund: { customer: "mallory", id: "A7", amount: 50 } } },
        on("reply", "Refunded."),
      ],
    },
    approvals: { refund: { approved: true, after: "1h" } },
    effects: { refund: { value: { receipt: "r1" } } },
  });
  const input = { customer: "ann", id: "A7", amount: 50 };
  expect(first.calls.filter(({ name }) => name === "refund")).toMatchObject([
    { of: "approval", input, at: 0 },
    { of: "effect", input, at: 3_600_000 },
  ]);

  const second = await flows.support.run({
    previous: first,
    input: { customer: "ann", text: "When do you open?" },
    agents: { billing: on("front"), front: on("reply", "At nine.") },
  });
  expect(second.path).toEqual(["desks.billing", "billing.front", "front.reply"]);
  expect(contents(second.calls[1]).slice(-2)).toEqual(["Refunded.", "When do you open?"]);
});

test("tool-approval asks about two of three calls, and tells the model what was denied", async () => {
  const { outputs } = await flows["tool-approval"].run({
    input: "Weather?",
    agents: {
      assistant: reporting(
        { temperature: { city: "Oakland" } },
        { temperature: { city: "Oslo" } },
        { Forecaster: { question: "San Francisco?" } },
      ),
      "Forecaster/forecaster": { value: "Fog." },
    },
    effects: { temperature: { value: "4" } },
    approvals: { temperature: { approved: false, reason: "private" }, Forecaster: { approved: true } },
  });
  expect(outputs.out).toEqual(["the call of `temperature` was denied: private | 4 | Fog."]);
});

test("translate drafts and proofreads in each language, and keeps their order", async () => {
  const corrected = { hlalo: "hallo", bonjuor: "bonjour" };
  const { outputs } = await flows.translate.run({
    input: { text: "hello", languages: ["German", "French"] },
    agents: {
      "Translate/draft": ({ system }) =>
        system.includes("German") ? { value: "hlalo", after: "1s" } : { value: "bonjuor" },
      "Translate/proofread": ({ prompt }) => ({ value: corrected[prompt.split("\n").at(-1)] }),
    },
  });
  expect(outputs.out[0]).toEqual([
    { language: "German", text: "hallo" },
    { language: "French", text: "bonjour" },
  ]);
});

test.each([
  ["negative positive neutral positive positive", { out: [{ label: "positive", votes: 3 }] }],
  ["neutral negative positive negative positive", { "out.undecided": [{ label: "negative", votes: 2 }] }],
])("vote counts %s", async (labels, expected) => {
  const ballots = labels.split(" ").map((label) => ({ value: { label } }));
  expect((await flows.vote.run({ input: "Works well.", agents: { ballots } })).outputs).toEqual(expected);
});

test("the tests above take every port of every example", async () => {
  const missed = await Promise.all(
    Object.entries(flows).map(async ([name, flow]) =>
      (await flow.ports()).missed.map((port) => `${name}: ${port}`),
    ),
  );
  expect(missed.flat()).toEqual([]);
});

describe.each(names)("%s", (name) => {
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
