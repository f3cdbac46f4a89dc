import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile, compileFile } from "@ain/lang";
import { expect } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.js";
import { replay, resume, run } from "../src/index.js";

function specOf({ spec, diagnostics }) {
  if (!spec)
    throw new Error(diagnostics.map((each) => `${each.code} ${each.line}: ${each.message}`).join("\n"));
  return spec;
}

export const flow = (source) => specOf(compile(source));

export const example = async (name) =>
  specOf(await compileFile(fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url))));

/** Names files in a folder that lasts as long as the test. */
export function scratch() {
  const folder = scratchFolder();
  return (name) => join(folder, name);
}

export function gate() {
  let open = (_?: unknown) => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A handler that never answers, and notes when it is called and when it is cancelled. */
export function hanging() {
  const [called, cancelled] = [gate(), gate()];
  const handler = (_, { signal }) => {
    called.open();
    signal.addEventListener("abort", cancelled.open);
    return new Promise(() => {});
  };
  return { handler, called: called.opened, cancelled: cancelled.opened };
}

/** Starts a run, and gives a function that resumes it and checks that its journal still replays. */
export async function begin(source, options) {
  const journal = scratch()("run.jsonl");
  const first = await run(flow(source), { journal, ...options });
  const { input, ...lasting } = options;
  async function goOn(more = {}) {
    const result = await resume(journal, { ...lasting, ...more });
    expect(result.run_id).toBe(first.run_id);
    expect(await replay(journal)).toMatchObject({
      status: result.status,
      state_hash: result.state_hash,
      ledger: result.ledger,
    });
    return result;
  }
  return { first, goOn, journal };
}
