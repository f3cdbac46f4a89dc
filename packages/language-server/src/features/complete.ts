/**
 * Source is seldom whole while it is typed. So a marker name is put at the cursor and the statement is finished off
 * until it parses: the marker's place in the tree then says what can stand there.
 */
import { closerOf, isCloser, type Parsed, parse, Source, type Span, tokenize } from "@ain/lang/tooling";
import type { CompletionItem, Position } from "vscode-languageserver";
import { mentionAt } from "../names/mentions.js";
import { type Offer, offersAt, words } from "../names/offers.js";
import { offsetOf, rangeOf, type View, type Workspace } from "../workspace.js";

const marker = "cursor";
/** They make the marker a key, the port of an edge, the agent of an input, and the source of an effect. */
const endings = ["", ": null", " -> out", " null", "()"];
const edgeEnding = ".out -> out";

const statementWords = ["agent", "budget", "in", "input", "state"];
const declarationWords = ["flow", "import", "const", "type", "session", "effect", "kind"];
const clauseWords: Record<string, readonly string[]> = {
  agent: ["in", "out", "effects", "with budget"],
  kind: ["in", "out", "effects", "session"],
  effect: ["in", "out", "cost", "idempotent", "approve"],
  ".": ["max", "else", "set"],
  "<->": ["max"],
};

export function complete(view: View, position: Position, workspace: Workspace): CompletionItem[] {
  const { source, tokens } = view.program.main;
  const cursor = offsetOf(source, position);
  const before = tokens.indexAt(cursor - 1);
  const word =
    tokens.isWord(before) && tokens.end(before) >= cursor
      ? tokens.span(before)
      : { start: cursor, end: cursor };
  const marked = parse(new Source(source.text.slice(0, word.start) + marker + source.text.slice(word.end)));
  const at = marked.tokens.indexAt(word.start);
  // Otherwise the cursor is in a string, a number or a comment.
  if (marked.tokens.start(at) !== word.start || !marked.tokens.isWord(at)) return [];
  const text = finished(marked, at);
  const draft =
    text === undefined ? undefined : workspace.examine(view.document, new Map([[view.document.uri, text]]));
  const mention = draft && mentionAt(draft, word.start);
  const given = new Set(
    mention?.call?.given.entries.filter(({ key }) => key !== mention.name).map(({ key }) => key.text),
  );
  const names = mention ? offersAt(mention, draft).filter(({ name }) => !given.has(name)) : [];
  const isKey = mention && ["argument", "budget", "effectLimit", "state"].includes(mention.role);
  const tail = isKey && marked.tokens.kind(at + 1) !== ":" ? ": " : "";
  const range = rangeOf(source, word);
  return [...names, ...keywordsAt(marked, at)].map(({ name, icon, signature, description }) => ({
    label: name,
    kind: icon,
    detail: signature,
    documentation: description,
    textEdit: { range, newText: name + tail },
  }));
}

/** The text, with the statement around the marker made whole. */
function finished({ source: { text }, tokens, statements }: Parsed, at: number): string | undefined {
  const statement = statements.find(({ from, to }) => from <= at && at < to);
  if (!statement) return undefined;
  const span: Span = tokens.span(statement.from, statement.to - 1);
  const [head, rest] = [text.slice(span.start, tokens.end(at)), text.slice(tokens.end(at), span.end)];
  const tried = tokens.startsLine(at) ? [...endings, edgeEnding] : endings;
  const candidates = [rest, closersOf(head)].flatMap((close) => tried.map((ending) => head + ending + close));
  const whole = candidates.find((each) => parses(each, statement.rule));
  return whole && text.slice(0, span.start) + whole + text.slice(span.end);
}

/** An argument that is given twice does no harm here, and has another code. */
function parses(statement: string, rule: Parsed["statements"][number]["rule"]): boolean {
  const file = rule === "statement" ? `flow F {\n${statement}\n}` : statement.replace(/^flow\b.*/s, "$& }");
  return parse(new Source(file)).faults.every(({ code }) => code !== "E-PARSE-01");
}

/** What closes the brackets and strings that are open at the end of some text. */
function closersOf(text: string): string {
  const tokens = tokenize(text, []);
  const closers: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const closer = closerOf[tokens.kind(at)];
    if (closer) closers.push(closer !== "tail" ? closer : tokens.slice(at).startsWith('"""') ? '}"""' : '}"');
    else if (isCloser(tokens.kind(at))) closers.pop();
  }
  return closers.reverse().join("");
}

/** The words that start a statement, and the clauses of the one that has just ended. */
function keywordsAt({ tokens, statements }: Parsed, at: number): Offer[] {
  const own = statements.find(({ from, to }) => from <= at && at < to);
  const previous = statements.find(({ from, to }) => from < at && at <= to);
  const starts = own?.from === at ? (own.rule === "statement" ? statementWords : declarationWords) : [];
  if (!previous) return words(starts);
  const sofar = tokens.text.slice(tokens.start(previous.from), tokens.end(at - 1));
  const isComplete = parses(sofar, previous.rule);
  const second = tokens.kind(previous.from + 1);
  const clauses = isComplete
    ? (clauseWords[second === "." || second === "<->" ? second : tokens.kind(previous.from)] ?? [])
    : [];
  return words([...new Set([...starts, ...clauses])]);
}
