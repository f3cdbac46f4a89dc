/** Gives the checker's problems a place in the text, and drops those that only echo a syntax error. */
import type { Problem } from "@ain/spec/model";
import type { SourceFiles } from "../syntax/imports.js";
import type { Fault } from "../text/fault.js";
import type { Source } from "../text/source.js";
import { follow } from "./locate.js";
import type { Lowered, Placed } from "./lower.js";

export function noSuchFlow(name: string | undefined): string {
  return `there is no flow \`${name}\` to run`;
}

/** Adds each problem to the faults of the file that it is in. */
export function placeProblems(
  problems: readonly Problem[],
  program: SourceFiles,
  { origins }: Lowered,
): void {
  const unread = unreadNames(program);
  const reported = new Map(
    program.files.map((file) => [file, new Set(file.faults.map(({ start }) => start))]),
  );
  for (const problem of problems) {
    const [list, index] = problem.path;
    const origin = origins.get(String(list))?.[Number(index)];
    const place = origin && follow(origin.node, problem.path.slice(2), problem.at_key);
    const file =
      (place?.prompt && program.files.find(({ source }) => source === place.prompt?.source)) ??
      origin?.file ??
      program.main;
    const placed = withSpan(problem, place?.span ?? { start: 0, end: 0 });
    const fault = origin ? fromEdgeStart(quoted(placed, file.source), problem, origin) : placed;
    const subject = /^[^.\s]*/.exec(file.source.slice(fault).slice(0, 200))?.[0] ?? "";
    const isUnknownName = /^unknown (?!argument|field)|is not in scope/.test(problem.message);
    const isEcho =
      mayBeBounded(problem, origin) ||
      reported.get(file)?.has(fault.start) ||
      unread.has(subject) ||
      (program.isPartial && isUnknownName);
    // Several agents can have the same problem with one prompt.
    const isRepeat =
      place?.prompt &&
      file.faults.some(({ start, message }) => start === fault.start && message === fault.message);
    if (origin === undefined || !(isEcho || isRepeat)) file.faults.push(fault);
  }
}

/** An agent that did not parse may have had the budget that ends a cycle. */
function mayBeBounded({ code }: Problem, origin: Placed | undefined): boolean {
  return (
    code === "E-UNBOUNDED" &&
    origin?.node.node === "flow" &&
    origin.node.agents.some(({ kind }) => kind.text === "")
  );
}

/** What the declarations that did not parse set out to declare. A flow's head declares its parameters too. */
function unreadNames({ files }: SourceFiles): Set<string> {
  const heads = files
    .flatMap(({ broken, declarations }) => [
      ...broken,
      ...declarations.flatMap((each) =>
        each.node === "flow" ? each.broken.filter(({ words }) => words[0] === "state") : [],
      ),
    ])
    .map(({ words }) => words);
  return new Set(heads.flatMap((words) => (words[0] === "flow" ? words : words.slice(0, 2))));
}

export function withSpan({ path, at_key, ...rest }: Problem, span: Pick<Fault, "start" | "end">): Fault {
  return { ...rest, ...span };
}

/** An unknown target is reported from the start of its edge. */
function fromEdgeStart(fault: Fault, { code, path }: Problem, { node, file: { source } }: Placed): Fault {
  if (code !== "E-EDGE-TARGET") return fault;
  const { start } = follow(node, path.slice(2, -1)).span;
  const lead = source.slice({ start, end: fault.start });
  return { ...fault, start, replacement: fault.replacement && lead + fault.replacement };
}

/** A name that is to stand in for a string needs the quotes too. */
export function quoted(fault: Fault, source: Source): Fault {
  const { replacement, start } = fault;
  const needsQuotes = replacement !== undefined && source.text[start] === '"' && !replacement.startsWith('"');
  return needsQuotes ? { ...fault, replacement: JSON.stringify(replacement) } : fault;
}
