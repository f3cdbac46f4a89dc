import { quote } from "../text/fault.js";
import type { Clauses, Name, Slot } from "./ast.js";
import { readApproval, readRecord } from "./read-expression.js";
import { readNumber } from "./read-literal.js";
import { readSlot, readType } from "./read-type.js";
import type { SyntaxNode } from "./syntax-node.js";

type Owner = "an agent" | "a kind" | "an effect";

interface ClauseRule {
  readonly written: string;
  readonly owners: readonly Owner[];
  readonly read: (clause: SyntaxNode, soFar: Clauses) => Clauses;
}

const everyone: readonly Owner[] = ["an agent", "a kind", "an effect"];

const clauseRules: Readonly<Record<string, ClauseRule>> = {
  in: { written: "in T", owners: everyone, read: (clause) => ({ in: readType(clause.child(0)) }) },
  out: { written: "out T", owners: everyone, read: (clause, soFar) => withPort(soFar, defaultPort(clause)) },
  port: {
    written: "out port: T",
    owners: ["an agent", "a kind"],
    read: (clause, soFar) => withPort(soFar, readSlot(clause)),
  },
  effects: {
    written: "effects { }",
    owners: ["an agent", "a kind"],
    read: (clause) => ({
      effects: { node: "row", items: clause.items((item) => item.name()), ...clause.span },
    }),
  },
  withBudget: {
    written: "with budget { }",
    owners: ["an agent"],
    read: (clause) => ({ budget: readRecord(clause.child(0), "E-BUDGET-01") }),
  },
  sessionClause: {
    written: "session S",
    owners: ["a kind"],
    read: (clause) => ({ session: clause.child(0).name() }),
  },
  cost: { written: "cost USD", owners: ["an effect"], read: readCost },
  idempotent: {
    written: "idempotent",
    owners: ["an effect"],
    read: (clause) => ({ idempotent: clause.span }),
  },
  approve: {
    written: "approve",
    owners: ["an effect"],
    read: (clause) => ({ approve: { node: "approval", ...readApproval(clause), ...clause.span } }),
  },
};

/** The clauses among the children of an agent, a kind or an effect. */
export function readClauses(syntax: SyntaxNode, owner: Owner): Clauses {
  const clauses: Clauses = {};
  const seen = new Set<string>();
  for (const clause of syntax.children) {
    const rule = clauseRules[clause.rule];
    if (rule === undefined) continue;
    const label = clause.rule === "port" ? `out ${clause.child(0).text}: T` : rule.written;
    const key = label === "out out: T" ? "out T" : label;
    if (!rule.owners.includes(owner)) {
      const allowed = Object.values(clauseRules).filter(({ owners }) => owners.includes(owner));
      const fix = `The clauses of ${owner} are ${allowed.map(({ written }) => quote(written)).join(", ")}.`;
      clause.report(`${owner} cannot have the clause ${quote(rule.written)}`, { fix });
    } else if (seen.has(key)) {
      clause.report(`the clause ${quote(key)} is given twice`, { fix: "Remove one of the two." });
    } else {
      seen.add(key);
      Object.assign(clauses, rule.read(clause, clauses));
    }
  }
  return clauses;
}

function defaultPort(clause: SyntaxNode): Slot {
  const name: Name = { node: "word", text: "out", ...clause.state.tokens.span(clause.from) };
  return {
    node: "slot",
    name,
    description: clause.description,
    type: readType(clause.child(0)),
    ...clause.span,
  };
}

function withPort({ ports = [] }: Clauses, port: Slot): Clauses {
  ports.push(port);
  return { ports };
}

function readCost(clause: SyntaxNode): Clauses {
  const cost = readNumber(clause.child(0));
  if (cost.isDuration) clause.report("a cost is in USD, not in time", { fix: "Write it as in `cost 0.02`." });
  return { cost };
}
