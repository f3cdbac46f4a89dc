// What the peers' table leaves out, at a usual size and at ten times it, through the library and the CLI.
//   npm run bench:scaling [-- JOB...]
import { jobs } from "./scaling/jobs.mjs";
import { checkResult, cutJournal, layOut } from "./scaling/stages.mjs";
import { inScratch } from "./support/measure.mjs";
import { ain, figuresOf } from "./support/processes.mjs";
import { chosen, figure, printTable, times } from "./support/report.mjs";

function throughCli(stage, job, cwd) {
  if (stage === "check") return ain(["check", "job.flow"], { cwd });
  const run = [
    "run",
    "job.flow",
    "--allow-module",
    ...(job.input === undefined ? [] : ["--input", "@input.json"]),
  ];
  const commands = {
    run,
    journal: [...run, "--journal", "run.jsonl"],
    replay: ["replay", "run.jsonl"],
    resume: ["resume", "cut.jsonl", "--allow-module"],
    reuse: [...run, "--reuse", "run.jsonl"],
  };
  const ended = ain(["flow", ...commands[stage], "--json"], { cwd });
  checkResult(job, JSON.parse(ended.stdout));
  return ended;
}

/** The figures of each stage in turn, since the later ones read the journal of an earlier. */
const inStages = (job, stages, measure) =>
  inScratch((folder) => {
    layOut(job, folder);
    return stages.map((stage) => {
      if (stage === "resume") cutJournal(folder);
      return measure(stage, folder);
    });
  });

async function atSize(name, { stages, make }, size) {
  const job = make(size);
  const viaLibrary = (stage, folder) => figuresOf("scaling/library", stage, name, `${size}`, folder);
  return {
    library: await inStages(job, stages, viaLibrary),
    cli: job.effects ? [] : await inStages(job, stages, (stage, folder) => throughCli(stage, job, folder)),
  };
}

const growth = (usual, large) =>
  usual && `${figure(usual.ms)} → ${figure(large.ms)} (${times(large.ms / usual.ms)})`;
const peaks = (usual, large) => `${figure(usual.peakMb)} → ${figure(large.peakMb)}`;

const rows = [];
for (const [name, entry] of chosen(jobs)) {
  const { label, size, stages } = entry;
  const [usual, large] = [await atSize(name, entry, size), await atSize(name, entry, 10 * size)];
  for (const [i, stage] of stages.entries()) {
    const [library, cli] = ["library", "cli"].map((way) => [usual[way][i], large[way][i]]);
    const title = i === 0 ? `${label}: ${figure(size)} → ${figure(10 * size)}` : "";
    rows.push([title, stage, growth(...library), growth(...cli), peaks(...(cli[0] ? cli : library))]);
  }
}
printTable(["Job", "Stage", "Library, ms", "CLI, whole process, ms", "Peak MB"], rows);
