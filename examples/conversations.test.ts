import { fileURLToPath } from "node:url";
import { compileFile } from "@ain/lang";
import { run } from "@ain/runtime";
import { expect, test } from "vitest";
import { calling } from "../packages/runtime/test/models.js";

const example = (name) => compileFile(fileURLToPath(new URL(name, import.meta.url))).spec;
const on = (port, value = null) => JSON.stringify({ port, value });
const contents = ({ messages }) => messages.map(({ content }) => content).filter(Boolean);

test("customer-service hands over, stays at a desk, and remembers what its tools said", async () => {
  const replies = [
    ...[on("seats"), on("say", "Your booking code?")],
    ...[calling(["change_seat", { booking: "K7", seat: "2A" }]), on("say", "You are in 2A.")],
    ...[on("triage"), on("questions"), calling(["faq", { question: "bags" }]), on("say", "One bag.")],
  ];
  const [requests, shown, typed] = [[], [], ["K7", "And bags?", ""]];
  const { outputs } = await run(example("customer-service.flow"), {
    input: "Seat 2A, please.",
    effects: {
      llm: (request) => requests.push(request) && replies.shift(),
      change_seat: () => "moved",
      faq: () => "23 kg",
    },
    ask: ({ prompt }) => shown.push(prompt) && typed.shift(),
    journal: false,
  });
  expect(requests.map(({ system }) => system.split(" ")[0]).join()).toBe(
    "You,Ask,Ask,Ask,Ask,You,Answer,Answer",
  );
  expect(shown).toEqual(["Your booking code?", "You are in 2A.", "One bag."]);
  expect(contents(requests.at(-1))).toEqual([
    ...["Seat 2A, please.", "Your booking code?", "K7", "moved", "You are in 2A."],
    ...["And bags?", "23 kg"],
  ]);
  expect(outputs.out).toHaveLength(1);
});

test("research-team asks first, and reports from the notes of researchers who ran out of turns", async () => {
  const llm = (request) => {
    const { system = "", messages } = request;
    const said = contents(request);
    if (system.startsWith("Turn"))
      return said.length > 1 ? on("brief", said.join(" ")) : on("question", "Where?");
    if (system.startsWith("Search")) return calling(["search", { query: messages[0].content }]);
    if (system.startsWith("Split"))
      return said.length > 1
        ? "Covered."
        : calling(["Research", { topic: "moon" }], ["Research", { topic: "wind" }]);
    return said.at(-1).includes("report")
      ? said.slice(0, -1).join(" | ")
      : `${said.length - 2} pages on ${said[0]}`;
  };
  const { outputs } = await run(example("research-team.flow"), {
    input: "Tides.",
    effects: { llm, search: () => "a page" },
    ask: () => "Dover.",
    journal: false,
  });
  expect(outputs.out).toEqual(["Tides. Where? Dover. | 4 pages on moon | 4 pages on wind | Covered."]);
});
