/** The space around a token depends on the rule that it is in: a `:` may follow a key, or part an edge from its label. */
import type { Parsed } from "../syntax/parse.js";
import { itemRules, SyntaxNode } from "../syntax/syntax-node.js";
import type { Tokens } from "../syntax/tokens.js";

export const role = {
  /** No space parts it from the token before. */
  attached: 1,
  /** It starts an item of a list, so a line that it starts is no continuation. */
  item: 2,
  /** It always starts a line. */
  statement: 4,
} as const;

const keyed = new Set(["field", "fieldType", "argument", "parameter", "port", "otherKeys"]);
const suffixes = new Set(["arguments", "parameters", "index", "repeat", "dot", "optional"]);
const dotted = new Set(["edge", "target", "kindName"]);
const leading = new Set(["prefix", "direction", "negative", "dot", "spread"]);

/** For each token, the sum of its roles. */
export function rolesOf({ tokens, statements }: Parsed): Uint8Array {
  const roles = new Uint8Array(tokens.length + 1);
  const give = (at: number, added: number): void => {
    roles[at] = (roles[at] ?? 0) | added;
  };

  function visit(syntax: SyntaxNode): void {
    const { rule, from } = syntax;
    for (const at of attachedIn(syntax, tokens)) give(at, role.attached);
    if (rule === "comprehension") {
      for (const each of syntax.children.slice(1))
        give(each.from - Number(each.rule !== "condition"), role.item);
    }
    if (rule === "group" || rule === "index" || rule === "comprehension" || rule.endsWith("Group"))
      give(from + 1, role.item);
    if (!itemRules.has(rule)) {
      syntax.children.forEach(visit);
      return;
    }
    syntax.items((item) => {
      give(item.from, role.item);
      visit(item);
    });
  }

  for (const statement of statements) {
    // After a flow's last statement comes its brace.
    let next = statement.to;
    while (tokens.kind(next) === ";") next++;
    for (const at of [statement.from, next]) give(at, role.statement | role.item);
    visit(SyntaxNode.match({ tokens, faults: [], includes: [], statement }, statement, statement.rule));
  }
  return roles;
}

function attachedIn(syntax: SyntaxNode, tokens: Tokens): number[] {
  const { rule, from, to } = syntax;
  const attached: number[] = [];
  if (suffixes.has(rule)) attached.push(from);
  if (leading.has(rule)) attached.push(from + 1);
  if (dotted.has(rule) && to > from + 1) attached.push(from + 1, from + 2);
  if (keyed.has(rule) && syntax.children.length > 1) attached.push(syntax.child(-1).from - 1);
  if (rule === "range") attached.push(from + 1);
  if (rule === "lowest") attached.push(to);
  if (rule === "state") attached.push(from + 2);
  if (rule.startsWith("record") && tokens.kind(from + 1) === "}") attached.push(from + 1);
  return attached;
}
