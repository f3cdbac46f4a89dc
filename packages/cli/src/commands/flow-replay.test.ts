import { expect, test } from "vitest";
import { flows, project } from "../../test/project.js";

test("a folder of journals is a regression suite, of runs that failed or wait too", async () => {
  const { json, write } = project(flows);
  const runs = await Promise.all(
    ["ask", "fails", "research"].map((name) => json(`flow run ${name}.flow --journal suite/${name}.jsonl`)),
  );
  const hashes = runs.map(({ state_hash }) => ({ ok: true, state_hash }));
  expect(await json("flow replay suite")).toMatchObject({ exit: 0, ok: true, results: hashes });
  expect(await json("flow replay suite/fails.jsonl")).toMatchObject({ exit: 0, status: "failed" });
  write("suite/0.jsonl", "not a journal\n");
  expect(await json("flow replay suite")).toMatchObject({
    exit: 2,
    error: { code: "journal_corrupt" },
    results: [{ ok: false, journal: "suite/0.jsonl" }, ...hashes],
  });
});

test("a divergence shows both requests, and its fix records the edited flow", async () => {
  const { ain, json, follow, read, write } = project();
  await json('flow run revise.flow --input {"topic":"x"} --journal run.jsonl');
  await json("flow compile revise.flow --out revise.json");
  expect(await json("flow replay revise.json run.jsonl")).toMatchObject({ exit: 0, status: "done" });
  write("revise.flow", read("revise.flow").replace("Is this ready", "Is it ready"));
  const { stdout } = await ain("flow replay revise.flow run.jsonl");
  expect(stdout).toMatch(/recorded: .*Is this ready.*\n {2}replayed: .*Is it ready/);
  const { error } = await json("flow replay revise.flow run.jsonl");
  const { journal } = await follow(error.fix);
  expect(await json(["flow", "replay", "revise.flow", journal])).toMatchObject({ exit: 0 });
});
