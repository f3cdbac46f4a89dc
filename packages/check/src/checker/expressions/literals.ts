/** Literals of the right type that still cannot work. Left to the run, each would fail after money was spent. */
import { errorCatalogue, framingHeaders, httpMethods, nearest } from "@ain/spec/model";
import type { ArgumentFormat } from "../../kinds/kind.js";
import type { TypedProgram } from "../program.js";
import { type Details, listNames } from "../report.js";
import { constantScope, type Scope } from "./scope.js";
import { choicesOf, fieldsOf, itemsOf, leadingText, type Written } from "./written.js";

const roles = ["user", "assistant", "system"];
/** What other libraries call them. */
const otherRoles = new Map(
  Object.entries({
    human: "user",
    ai: "assistant",
    model: "assistant",
    bot: "assistant",
    developer: "system",
  }),
);

/** A stored spec that holds one has always run, and still does. */
function refuse({ path, within }: Written, message: string, details: Details, { program }: Scope): void {
  program.report.add(
    program.isFromSource ? "E-ARG" : "W-ARG",
    path,
    message,
    within === "const" ? { fix: details.fix } : details,
  );
}

function textsOf(written: Written, scope: Scope): [text: string, at: Written][] {
  return choicesOf(written, scope).flatMap((choice): [string, Written][] =>
    typeof choice.expr === "string" ? [[choice.expr, choice]] : [],
  );
}

function checkMethod(method: Written, scope: Scope): void {
  for (const [text, at] of textsOf(method, scope)) {
    if (httpMethods.includes(text.toUpperCase())) continue;
    const details = scope.program.report.suggest(text, httpMethods, `Use ${listNames(httpMethods, "or")}.`);
    refuse(at, `${JSON.stringify(text)} is not an HTTP method`, details, scope);
  }
}

function checkUrl(url: Written, scope: Scope): void {
  for (const choice of choicesOf(url, scope)) {
    const { text, isWhole } = leadingText(choice, scope);
    const start = text.trimStart().toLowerCase();
    const mayWork = isWhole
      ? /^https?:/.test(start) && URL.canParse(text)
      : ["http:", "https:"].some((scheme) => start.startsWith(scheme) || scheme.startsWith(start));
    if (mayWork) continue;
    const mended = `https://${text}`;
    const lacksScheme = /^[\w-]+(\.[\w-]+)+(:\d+)?([/?]|$)/.test(text) && URL.canParse(mended);
    const details = {
      fix: "Give a whole address that starts with `https://` or `http://`.",
      ...(lacksScheme &&
        typeof choice.expr === "string" && { replacement: JSON.stringify(mended).replaceAll("${", "\\${") }),
    };
    refuse(
      choice,
      `${JSON.stringify(text.slice(0, 80) + (isWhole ? "" : "..."))} is not an HTTP address`,
      details,
      scope,
    );
  }
}

function checkHeaders(headers: Written, scope: Scope): void {
  for (const [name, value] of fieldsOf(headers, scope)) {
    const shown = `the header ${JSON.stringify(name)}`;
    if (framingHeaders.includes(name.toLowerCase())) {
      refuse(value, `${shown} cannot be set`, { at_key: true, fix: "Leave it out." }, scope);
    } else if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) {
      const fix = 'Name it with ASCII letters, digits and hyphens alone, as in `"content-type"`.';
      refuse(value, `${shown} has a name that HTTP cannot carry`, { at_key: true, fix }, scope);
    } else if (
      choicesOf(value, scope).some((choice) =>
        /[^\t\x20-\x7e\x80-\xff]/.test(leadingText(choice, scope).text),
      )
    ) {
      const fix = "Take that character out, or send the value in the body or the URL.";
      refuse(
        value,
        `${shown} holds a line break, or another character that headers cannot carry`,
        { fix },
        scope,
      );
    }
  }
}

function checkHistory(history: Written, scope: Scope): void {
  // An entry with an `id` may be a tool's result, as a transcript has them.
  const fields = itemsOf(history, scope)
    .map((entry) => fieldsOf(entry, scope))
    .filter((entry) => !entry.some(([name]) => name === "id"))
    .flat();
  for (const [role, at] of fields.flatMap(([name, value]) =>
    name === "role" ? textsOf(value, scope) : [],
  )) {
    if (roles.includes(role)) continue;
    const details = scope.program.report.suggest(
      otherRoles.get(role.toLowerCase()) ?? role,
      roles,
      `Use ${listNames(roles, "or")}.`,
    );
    refuse(at, `${JSON.stringify(role)} is not a role`, details, scope);
  }
}

const codesByProgram = new WeakMap<TypedProgram, { known: Set<string>; isOpen: boolean }>();

/** The codes that a failure can have. They are open where code that we cannot see makes its own. */
function codesOf(program: TypedProgram): { known: Set<string>; isOpen: boolean } {
  const cached = codesByProgram.get(program);
  if (cached) return cached;
  const callsCode = [...program.effects.values()].some(
    ({ spec }) => spec.via === undefined || spec.via === "module",
  );
  const codes = { known: new Set(Object.keys(errorCatalogue)), isOpen: callsCode || program.kinds.size > 0 };
  for (const { resolved, spec, flow } of program.agents.values()) {
    const expr = resolved.builtin === "fail" ? spec.args?.code : undefined;
    const scope = { ...constantScope(program, "a code"), locals: flow.params };
    const choices = expr === undefined ? undefined : choicesOf({ expr, path: [] }, scope);
    for (const choice of choices ?? []) if (typeof choice.expr === "string") codes.known.add(choice.expr);
    if (expr !== undefined && !leadingText({ expr, path: [] }, scope).isWhole) codes.isOpen = true;
  }
  codesByProgram.set(program, codes);
  return codes;
}

function checkCodes(list: Written, scope: Scope): void {
  const { known, isOpen } = codesOf(scope.program);
  for (const [code, at] of itemsOf(list, scope).flatMap((item) => textsOf(item, scope))) {
    if (known.has(code) || known.has(code.replace(/\B[A-Z]/g, "_$&").toLowerCase())) continue;
    const meant = nearest(code, known);
    // A code of the user's own, such as `auth_failed`, can be fairly near to one of ours.
    if (isOpen && !(meant && isOneEditApart(code, meant))) continue;
    const message = `no failure has the code ${JSON.stringify(code)}`;
    if (meant) refuse(at, message, { fix: `Did you mean \`${meant}\`?`, replacement: meant }, scope);
    // The program that runs the flow can replace a built-in effect, and throw codes of its own.
    else
      scope.program.report.add("W-ARG", at.path, message, {
        fix: "Name the code of a `fail`, or a built-in one such as `effect_failed`.",
      });
  }
}

/** One character is added, dropped or changed, or two are swapped. */
function isOneEditApart(one: string, other: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(one.length, other.length);
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  const [first, second] = [one.slice(start, one.length - end), other.slice(start, other.length - end)];
  return (
    Math.max(first.length, second.length) <= 1 ||
    (first.length === 2 && first === `${second[1]}${second[0]}` && second.length === 2)
  );
}

export const literalChecks: Readonly<Record<ArgumentFormat, (argument: Written, scope: Scope) => void>> = {
  method: checkMethod,
  url: checkUrl,
  headers: checkHeaders,
  history: checkHistory,
  codes: checkCodes,
};
