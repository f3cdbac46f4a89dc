/** How a token is set depends on the rule that it is in: a `:` may follow a key, or part an edge from its label. */
import type { Parsed } from "../syntax/parse.js";
import { itemRules, Phrase } from "../syntax/phrase.js";
import type { Tokens } from "../syntax/tokens.js";

export const role = {
  /** No space parts it from the token before. */
  attached: 1,
  /** It starts an item of a list, so a line that it starts is no continuation. */
  item: 2,
  /** It always starts a line. */
  statement: 4,
} as const;

const keyed = new Set(["Field", "FieldType", "Argument", "Parameter", "Port"]);
const suffixes = new Set(["Arguments", "Parameters", "Index", "Repeat", "Dot", "optional"]);
const dotted = new Set(["Edge", "Target", "KindName"]);
const leading = new Set(["prefix", "direction", "Negative", "Dot"]);

/** For each token, the sum of its roles. */
export function rolesOf({ tokens, statements }: Parsed): Uint8Array {
  const roles = new Uint8Array(tokens.length + 1);
  const give = (at: number, added: number): void => {
    roles[at] = (roles[at] ?? 0) | added;
  };

  function visit(phrase: Phrase): void {
    const { rule, from } = phrase;
    for (const at of attachedIn(phrase, tokens)) give(at, role.attached);
    if (rule === "Comprehension") for (const each of phrase.children.slice(1)) give(each.from - 1, role.item);
    if (rule === "Group" || rule === "Index" || rule === "Comprehension" || rule.endsWith("Group"))
      give(from + 1, role.item);
    if (!itemRules.has(rule)) {
      phrase.children.forEach(visit);
      return;
    }
    phrase.items((item) => {
      give(item.from, role.item);
      visit(item);
    });
  }

  for (const statement of statements) {
    // After a flow's last statement comes its brace.
    let next = statement.to;
    while (tokens.kind(next) === ";") next++;
    for (const at of [statement.from, next]) give(at, role.statement | role.item);
    visit(Phrase.match({ tokens, faults: [], statement }, statement, statement.rule));
  }
  return roles;
}

function attachedIn(phrase: Phrase, tokens: Tokens): number[] {
  const { rule, from, to } = phrase;
  const attached: number[] = [];
  if (suffixes.has(rule)) attached.push(from);
  if (leading.has(rule)) attached.push(from + 1);
  if (dotted.has(rule) && to > from + 1) attached.push(from + 1, from + 2);
  if (keyed.has(rule) && phrase.children.length > 1) attached.push(phrase.child(-1).from - 1);
  if (rule.startsWith("Record") && tokens.kind(from + 1) === "}") attached.push(from + 1);
  return attached;
}
