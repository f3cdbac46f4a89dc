// A small program that adopts the contract, and misbehaves on request.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { Command } from "commander";
import { runCommander } from "../src/commander.js";
import { errorsOf, type Outcome, runCli, type Session } from "../src/index.js";

const fail = errorsOf({
  busy: { exit: 1, summary: "Busy.", fix: "Wait.", transient: true },
  no_key: { exit: 2, summary: "No key.", fix: "Set KEY." },
});
const never = new Promise<never>(() => {});
const ready = () => process.stderr.write("ready\n");
const forever = () => sleep(2 ** 30, {});

const acts: Record<string, (session: Session) => Promise<Outcome> | Outcome> = {
  ok: () => ({ data: { ok: true }, text: "fine" }),
  busy: () => ({ data: { done: 2 }, text: "did 2", error: fail("busy", "try later") }),
  "no-key": () => Promise.reject(fail("no_key", "KEY is unset", { details: { variable: "KEY" } })),
  throw: () => JSON.parse("{"),
  "throw-null": () => Promise.reject(null),
  "throw-later": () => {
    setTimeout(() => {
      throw new Error("from a timer");
    });
    return forever();
  },
  reject: () => {
    Promise.reject(new Error("nobody listens"));
    return forever();
  },
  exit: () => process.exit(0),
  hang: () => never,
  cycle: () => {
    const data: Record<string, unknown> = {};
    data.self = data;
    return { data };
  },
  noise: async () => {
    console.log("log");
    process.stdout.write("write\n");
    await once(new Worker("console.log('worker')", { eval: true }).stdout, "end");
    process.on("exit", () => console.log("late"));
    setInterval(() => {}, 1000);
    return { data: { ok: true } };
  },
  large: () => ({ data: { text: "é".repeat(2_000_000) }, text: "é".repeat(2_000_000) }),
  escapes: () => ({ text: "\x1b]0;title\x07", error: fail("busy", "a\x9b2J\r\u202eb\nerror[fake]: c") }),
  wait: () => ready() && forever(),
  graceful: async (session) => {
    const signal = session.abortSignal();
    ready();
    await sleep(2 ** 30, {}, { signal }).catch(() => {});
    return { data: { saved: true }, error: signal.reason };
  },
  stubborn: (session) => {
    session.abortSignal();
    session.setRecovery({ fix: "sample resume", details: { saved: "file" } });
    ready();
    return forever();
  },
};

const program = new Command("sample").version("1.2.3");
const job = program.command("job");
job.command("start").argument("<act>").option("--label <text>").option("--dry-run");
job.command("save").requiredOption("--out <file>");

runCli({ name: "sample", debugVariable: "SAMPLE_DEBUG" }, (session) =>
  runCommander(program, session, (command) => acts[command.args[0]](session)),
);
