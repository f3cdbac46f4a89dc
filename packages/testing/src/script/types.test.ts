import { fileURLToPath } from "node:url";
import { typeDeclarations } from "@ain/check";
import ts from "typescript";
import { expect, test } from "vitest";
import { flow } from "../../../runtime/test/flows.js";

const root = fileURLToPath(new URL("../../../../", import.meta.url)).replaceAll("\\", "/");

const shop = `
  effect refund in { customer: string, amount: int } out { receipt: string } approve
  effect files = mcp(command: "files")
  kind rank in string out good: int out bad: null
  flow Terms { in { question: string } -> read  agent read = llm(model: "m")  read.out -> out }
  flow Shop {
    in { text: string } -> front
    agent front = llm(model: "m", tools: [refund(customer: "ann"), Terms, files, files.write approve, rank])
      out reply: string
      out urgent: { level: "low" | "high" }
    agent boss = timeout(after: 1d) { human() out bool }
    agent note = shell(cmd: "echo", timeout: 1s) out string
    front.reply -> note  front.urgent -> boss  boss.out -> out.decided  note.out -> out  note.killed -> out.killed
  }`;

const wrong = [
  "input: { text: 1 }",
  'agents: { frnot: { port: "reply", value: "" } }',
  'agents: { front: { value: "" } }',
  'agents: { front: { port: "replied", value: "" } }',
  'agents: { front: { port: "urgent", value: { level: "middling" } } }',
  "agents: { front: { call: { order: {} } } }",
  'agents: { front: { call: { refund: { amount: "5" } } } }',
  'agents: { front: ({ msg }) => ({ port: "reply", value: msg.txet }) }',
  "agents: { boss: { call: {} } }",
  'agents: { boss: { value: true, after: "3 days" } }',
  'agents: { "Terms/read": { value: 1 } }',
  'agents: { "front/rank": { port: "good", value: null } }',
  "effects: { refund: { value: {} } }",
  "effects: { refund: ({ input }) => ({ value: { receipt: input.amount } }) }",
  "approvals: { refnud: { approved: true } }",
];

// An `@ts-expect-error` with no error after it is itself an error.
const program = `
  import type { FlowSpec } from "@ain/spec";
  import { testFlow } from "@ain/testing";
  import type { Spec } from "./shop.js";

  declare const plain: FlowSpec;
  await testFlow(plain).run({ input: 1, agents: { a: [{ value: 1 }, { port: "p", value: 2 }, { call: { t: 3 } }] } });

  const shop = testFlow<Spec>(plain);
  const first = await shop.run({
    input: { text: "" },
    agents: {
      front: [
        { call: [{ refund: { amount: 5 } }, { Terms: { question: "" } }, { "files.read": {} }, { rank: "" }] },
        { fail: "outage" },
        { port: "urgent", value: { level: "low" } },
      ],
      boss: ({ msg }) => ({ value: msg.level === "low", after: "1.5h" }),
      note: [{ value: "" }, { port: "killed", value: { stdout: "", stderr: "" } }],
      "Terms/read": { text: "" },
      "front/rank": { port: "good", value: 1 },
    },
    effects: { refund: ({ input }) => ({ value: { receipt: input.customer } }), "files.read": { value: 1 } },
    approvals: { refund: ({ input }) => ({ approved: input.amount < 9 }), "files.write": { silent: true } },
    kinds: { rank: (msg, ctx) => ctx.port("good", msg.length) },
  });
  export const decided: boolean | undefined = first.outputs["out.decided"]?.[0];
  await shop.run({ input: { text: "" }, previous: first });
  ${wrong.map((option) => `// @ts-expect-error\nawait shop.run({ ...{ input: { text: "" } }, ${option} });`).join("\n")}`;

test("TypeScript accepts a script that fits its flow, and refuses each that does not", () => {
  const files = new Map([
    [`${root}packages/testing/shop.ts`, typeDeclarations(flow(shop))],
    [`${root}packages/testing/program.ts`, program],
  ]);
  const { config } = ts.readConfigFile(`${root}tsconfig.json`, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: [] }, ts.sys, root);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => files.has(path) || ts.sys.fileExists(path);
  const compiled = ts.createProgram([...files.keys()], options, host);
  const faults = [...files.keys()].flatMap((path) =>
    compiled.getSemanticDiagnostics(compiled.getSourceFile(path)),
  );
  expect(ts.formatDiagnostics(faults, host)).toBe("");
});
