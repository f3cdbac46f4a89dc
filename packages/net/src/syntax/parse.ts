import * as ohm from "ohm-js";
import { recipe } from "../generated/recipe.js";
import { DeclarationReader, showCharacter } from "./declarations.js";
import type { Report } from "./report.js";
import { type FileSyntax, Malformed } from "./tree.js";

const KEYWORDS = ["cell", "rule", "net"];
/** A keyword and the name after it. Comments and `int NAME` are matched only so as to pass over them. */
const OPENING =
  /\/\/[^\r\n]*|(?<!\p{ID_Continue})(?:int|(cell|rule|net))\s+[\p{ID_Start}_]\p{ID_Continue}*/gu;
const BLANK = /\s+|\/\/[^\r\n]*/y;
const WORD = /\p{ID_Continue}+|./suy;

// Ohm's declarations leave out `makeRecipe`.
const { makeRecipe } = ohm as unknown as { makeRecipe(recipe: string): ohm.Grammar };
const grammar = makeRecipe(recipe);
const semantics = grammar.createSemantics().addOperation<ohm.Node>("declaration", {
  Statement: (declaration, _rest) => declaration.child(0),
});

/** Reads each declaration apart from the others, so that one pass finds the faults of all. */
export function parse(source: string, report: Report): FileSyntax {
  const file: FileSyntax = { cells: [], rules: [], mains: [], unparsed: [] };
  const starts = [...source.matchAll(OPENING)].filter((match) => match[1]).map((match) => match.index);
  let start = 0;
  for (const end of [...starts, source.length]) {
    const text = source.slice(start, end);
    const rest = skipBlanks(
      text,
      start === 0 && starts[0] !== 0 ? 0 : parseDeclaration(text, start, file, report),
    );
    if (rest < text.length) {
      reportStray(text, rest, start, report);
      file.unparsed.push(text.slice(rest));
    }
    start = end;
  }
  return file;
}

/** Adds the declaration that `text` begins with to the file, and gives the length that is dealt with. */
function parseDeclaration(text: string, offset: number, file: FileSyntax, report: Report): number {
  if (text === "") return 0;
  try {
    const match = grammar.match(text);
    if (match.failed()) throw unexpected(text, offset, match);
    const declaration: ohm.Node = semantics(match).declaration();
    new DeclarationReader(offset).addTo(file, declaration);
    return declaration.source.endIdx;
  } catch (fault) {
    if (!(fault instanceof Malformed)) throw fault;
    report.error("E-PARSE-01", fault.span, fault.message, fault.fix ? { fix: fault.fix } : {});
    file.unparsed.push(text);
    return text.length;
  }
}

function unexpected(text: string, offset: number, match: ohm.FailedMatchResult): Malformed {
  const at = match.getRightmostFailurePosition();
  const expected = match.getExpectedText().replaceAll('"', "`");
  if (skipBlanks(text, at) === text.length) {
    const end = offset + text.trimEnd().length;
    return new Malformed({ start: end, end }, `expected ${expected} before the declaration ends`);
  }
  const word = wordAt(text, at);
  const span = { start: offset + at, end: offset + at + word.length };
  const fix = expected.includes("`}`") && /^\p{ID_Start}/u.test(word) ? "Put `,` between links." : undefined;
  return new Malformed(span, `expected ${expected}, found ${showWord(word)}`, fix);
}

function reportStray(text: string, at: number, offset: number, report: Report): void {
  const word = wordAt(text, at);
  const name = { text: word, start: offset + at, end: offset + at + word.length };
  if (KEYWORDS.includes(word)) {
    report.error("E-PARSE-01", name, `expected a name after \`${word}\``);
  } else {
    const message = `expected \`cell\`, \`rule\` or \`net\`, found ${showWord(word)}`;
    report.error("E-PARSE-01", name, message, report.suggest(name, KEYWORDS));
  }
}

function skipBlanks(text: string, from: number): number {
  let at = from;
  for (BLANK.lastIndex = at; BLANK.test(text); ) at = BLANK.lastIndex;
  return at;
}

function wordAt(text: string, at: number): string {
  WORD.lastIndex = at;
  return WORD.exec(text)?.[0] ?? "";
}

function showWord(word: string): string {
  return /^\p{ID_Continue}{2}/u.test(word) ? `\`${word}\`` : showCharacter(word);
}
