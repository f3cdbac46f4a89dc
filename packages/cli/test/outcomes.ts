/**
 * For each command, a line for each exit code, with the error code after it. A line is what follows the
 * command's name, and runs among the files of `seed`. Null says that the command has no such outcome.
 */
type Row = {
  0: string | null;
  1: [line: string, code: string] | null;
  2: [line: string, code: string] | null;
  3: [line: string, code: string];
};

/** A link to a folder that is not there: even root cannot write through it. */
export const unwritable = "dangling";

const fromFlow: Row = {
  0: "research.flow",
  1: ["broken.flow", "check_failed"],
  2: [`research.flow --out ${unwritable}`, "output_failed"],
  3: ["absent.flow", "file_not_found"],
};

const view: Row = {
  0: "done.jsonl --out view.html",
  1: null,
  2: ["damaged.jsonl", "journal_corrupt"],
  3: ["done.jsonl --out waiting.jsonl", "journal_exists"],
};

export const outcomes: Record<string, Row> = {
  init: { 0: "fresh", 1: null, 2: ["blocked", "output_failed"], 3: ["research.flow", "invalid_argument"] },
  docs: { 0: "language", 1: null, 2: null, 3: ["../../package", "invalid_argument"] },
  check: { ...fromFlow, 2: null },
  "flow run": {
    0: "research.flow",
    1: ["fails.flow", "agent_failed"],
    2: ["ask.flow", "input_required"],
    3: ["count.flow --input {}", "invalid_input"],
  },
  "flow resume": {
    0: "stopped.jsonl",
    1: ["stopped.jsonl --budget steps=3", "budget_exceeded"],
    2: ["waiting.jsonl", "input_required"],
    3: ["ask.flow stopped.jsonl", "flow_mismatch"],
  },
  "flow replay": {
    0: "done.jsonl",
    1: ["edited.flow done.jsonl", "replay_diverged"],
    2: ["damaged.jsonl", "journal_corrupt"],
    3: ["absent.jsonl", "file_not_found"],
  },
  "flow explore": {
    0: "fails.flow",
    1: ["faulty.flow", "faults_found"],
    2: ["fails.flow --journals rows.csv", "storage_failed"],
    3: ["research.flow --runs 0", "invalid_argument"],
  },
  "flow batch": {
    0: "count.flow --inputs rows.csv --out results.jsonl --workers 1",
    1: ["count.flow --inputs rows.csv --out results.jsonl --workers 1 --budget steps=1", "budget_exceeded"],
    2: [`count.flow --inputs rows.csv --out ${unwritable}`, "output_failed"],
    3: ["count.flow --inputs rows.csv --out done.jsonl", "journal_exists"],
  },
  "flow bench": {
    0: "research.flow --repeat 2 --workers 1",
    1: ["fails.flow --repeat 1", "agent_failed"],
    2: ["ask.flow --repeat 1", "input_required"],
    3: ["research.flow --repeat 0", "invalid_argument"],
  },
  "flow compile": fromFlow,
  "flow types": fromFlow,
  "flow graph": fromFlow,
  "flow trace-view": view,
  "trace view": view,
  eval: {
    0: "count.flow --cases rows.csv --score judge.flow",
    1: ["count.flow --cases rows.csv --score judge.flow --min good=1", "score_too_low"],
    2: [`count.flow --cases rows.csv --score judge.flow --report ${unwritable}`, "output_failed"],
    3: ["count.flow --cases rows.csv --score judge.flow --min goood=1", "invalid_argument"],
  },
  "runs list": { 0: "--store .", 1: null, 2: null, 3: ["--status asleep", "invalid_argument"] },
  "runs show": {
    0: "done.jsonl",
    1: null,
    2: ["damaged.jsonl", "journal_corrupt"],
    3: ["absent", "file_not_found"],
  },
  "runs cancel": {
    0: "waiting.jsonl",
    1: null,
    2: ["damaged.jsonl", "journal_corrupt"],
    3: ["absent", "file_not_found"],
  },
  "runs delete": {
    0: "done.jsonl",
    1: null,
    2: ["./rows.csv", "journal_corrupt"],
    3: ["--status done --store .", "invalid_argument"],
  },
  fmt: {
    0: "untidy.flow",
    1: ["--check untidy.flow", "check_failed"],
    2: null,
    3: ["absent.flow", "file_not_found"],
  },
  "net run": {
    0: "one.net",
    1: ["zero.net", "net_failed"],
    2: null,
    3: ["one.net --workers 0", "invalid_argument"],
  },
  explain: { 0: "E-PORT", 1: null, 2: null, 3: ["E-PROT", "invalid_argument"] },
  // A worker ends well, or meets its server, only in the tests that start one.
  worker: { 0: null, 1: null, 2: null, 3: ["--temporal http://", "invalid_argument"] },
  // A server ends well only at a signal, which its own tests send.
  serve: { 0: null, 1: null, 2: ["damaged.jsonl", "missing_handler"], 3: ["absent.js", "file_not_found"] },
  dev: { 0: null, 1: null, 2: null, 3: ["absent", "file_not_found"] },
  lsp: { 0: "--stdio", 1: null, 2: null, 3: ["extra", "invalid_argument"] },
};
