import { checkSpec } from "@ain/check";
import { type FlowSpec, isRecord, limits, type Problem } from "@ain/spec/model";
import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { type Compiled, type CompileOptions, resultOf } from "./compile.js";
import { quoted, withSpan } from "./lower/problems.js";
import { tooLarge } from "./syntax/parse.js";
import { inexact } from "./syntax/read-literal.js";
import { type Fault, quote, syntaxFault, toDiagnostics } from "./text/fault.js";
import { Source } from "./text/source.js";

const strict = { disallowComments: true };
/** Well above the depth of any valid spec, and below what the stack can take. */
const maxDepth = 10 * limits.sourceDepth;

const syntaxMessages: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CloseBraceExpected: "missing `}`",
  CloseBracketExpected: "missing `]`",
  ColonExpected: "missing `:`",
  CommaExpected: "missing `,`",
  EndOfFileExpected: "expected the end of the file",
  InvalidCommentToken: "JSON has no comments",
  PropertyNameExpected: "expected a key in double quotes",
  UnexpectedEndOfString: "this string is never closed",
  ValueExpected: "expected a value",
};

/** Checks a FlowSpec written as JSON, by the same rules as a `.flow` file. */
export function compileJson(text: string, options: Pick<CompileOptions, "file" | "flow"> = {}): Compiled {
  const source = new Source(text, options.file);
  const { faults, isReadable } = scan(source.text);
  if (!isReadable) return { spec: undefined, diagnostics: toDiagnostics(source, faults) };
  const written: FlowSpec = JSON.parse(source.text);
  const spec = options.flow !== undefined && isRecord(written) ? { ...written, main: options.flow } : written;
  const { problems } = checkSpec(spec);
  const root = problems.length > 0 ? parseTree(source.text) : undefined;
  for (const problem of problems) faults.push(quoted(withSpan(problem, locateInJson(root, problem)), source));
  return resultOf(spec, toDiagnostics(source, faults));
}

/** Finds the first syntax error, and what `JSON.parse` would change in silence: twin keys and huge integers. */
function scan(text: string): { faults: Fault[]; isReadable: boolean } {
  if (text.length > limits.sourceBytes) return { faults: [tooLarge()], isReadable: false };
  const faults: Fault[] = [];
  const open: (Set<string> | undefined)[] = [];
  const stop = (start: number, length: number, message: string): never => {
    throw syntaxFault({ start, end: start + length }, message, {
      fix: "A `.json` spec is strict JSON, with no trailing commas.",
    });
  };
  const begin = (start: number, keys?: Set<string>): void => {
    if (open.push(keys) > maxDepth) stop(start, 1, `this is nested more than ${maxDepth} levels deep`);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: (start) => begin(start, new Set()),
    onArrayBegin: (start) => begin(start),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(key, start, length) {
      const message = open.at(-1)?.has(key) && `the key ${quote(key)} is given twice`;
      if (message)
        faults.push(syntaxFault({ start, end: start + length }, message, { fix: "Remove one of the two." }));
      open.at(-1)?.add(key);
    },
    onLiteralValue(value, start, length) {
      const fault = typeof value === "number" && inexact(value, text.slice(start, start + length), start);
      if (fault) faults.push(fault);
    },
    onError: (code: ParseError["error"], start, length) =>
      stop(
        start,
        length,
        syntaxMessages[printParseErrorCode(code)] ??
          `${quote(text.slice(start, start + length))} is not JSON`,
      ),
  };
  try {
    visit(text, visitor, strict);
    return { faults, isReadable: true };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return { faults: [...faults, thrown as Fault], isReadable: false };
  }
}

/** The text at a problem's path, or the nearest thing around it. */
function locateInJson(root: Node | undefined, { path, at_key }: Problem): Pick<Fault, "start" | "end"> {
  let node = root;
  for (const [index, key] of path.entries()) {
    const inner = node && findNodeAtLocation(node, [node.type === "array" ? Number(key) : String(key)]);
    if (!inner) break;
    node = at_key && index === path.length - 1 ? inner.parent?.children?.[0] : inner;
  }
  const { offset = 0, length = 0 } = node ?? {};
  return { start: offset, end: offset + length };
}
