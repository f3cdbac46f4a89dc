import type { Agent, Declaration, Edge, Effect, Expr, Flow, Import, Kind, Name, Statement } from "./ast.js";
import { readClauses } from "./read-clauses.js";
import { readArguments, readExpr, readRecord } from "./read-expression.js";
import { readCount, readKey } from "./read-literal.js";
import { readProtocol, readSlots, readType } from "./read-type.js";
import type { SyntaxNode } from "./syntax-node.js";

export function readDeclaration(syntax: SyntaxNode): Declaration | Import {
  if (syntax.rule === "import") return { node: "import", path: readKey(syntax.child(0)), ...syntax.span };
  const head = { name: syntax.child(0).name(), description: syntax.description, ...syntax.span };
  switch (syntax.rule) {
    case "const":
      return { node: "const", ...head, value: readExpr(syntax.child(1)) };
    case "typeAlias":
      return { node: "type", ...head, type: readType(syntax.child(1)) };
    case "session":
      return { node: "session", ...head, protocol: readProtocol(syntax.child(1)) };
    case "effect":
      return { node: "effect", ...head, ...readEffect(syntax) };
    case "kind":
      return { node: "kind", ...head, ...readKind(syntax) };
    default: {
      const params = syntax.find("parameters");
      return emptyFlow({ ...head, params: params && readSlots(params, "parameter") });
    }
  }
}

export function emptyFlow(head: Pick<Flow, "name" | "description" | "params" | "start" | "end">): Flow {
  return { node: "flow", ...head, inputs: [], state: [], agents: [], edges: [], channels: [], broken: [] };
}

function readEffect(syntax: SyntaxNode): Partial<Effect> {
  const provider = syntax.find("provider");
  const via = provider?.child(0).name();
  const args = provider && readArguments(provider.child(1), via?.text === "module" ? "path" : undefined);
  const { ports, ...clauses } = readClauses(syntax, "an effect");
  return { via, args, out: ports?.[0]?.type, ...clauses };
}

function readKind(syntax: SyntaxNode): Partial<Kind> {
  const provider = syntax.find("provider");
  return { module: provider && readModule(provider), ...readClauses(syntax, "a kind") };
}

function readModule(provider: SyntaxNode): Name {
  const isModule = provider.child(0).text === "module";
  const [entry, extra] = isModule ? readArguments(provider.child(1), "path").entries : [];
  const path = entry?.key.text === "path" && !extra ? entry.value : undefined;
  if (path?.node === "scalar" && typeof path.value === "string") {
    return { node: "word", text: path.value, start: path.start, end: path.end };
  }
  return provider.refuse("a kind comes from one module, named by a plain string", {
    fix: 'Write `= module("./kinds.ts")`, or leave the `=` out if the host supplies the kind.',
  });
}

export function readStatement(syntax: SyntaxNode): Statement {
  const { span } = syntax;
  const first = syntax.child(0);
  switch (syntax.rule) {
    case "agentStatement":
      return readAgent(syntax);
    case "edge":
      return readEdge(syntax);
    case "channel": {
      const [right, session] = [syntax.child(1).name(), syntax.child(2).name()];
      return { node: "channel", left: first.name(), right, session, max: readMax(syntax), ...span };
    }
    case "budget":
      return { node: "budget", limits: readRecord(first, "E-BUDGET-01"), ...span };
    case "state": {
      const [type, value] = [readType(syntax.child(1)), readExpr(syntax.child(2))];
      return { node: "state", name: first.name(), description: syntax.description, type, value, ...span };
    }
    case "entry":
      return { node: "in", type: readType(first), to: syntax.child(1).name(), ...span };
    default:
      return { node: "input", to: first.name(), value: readExpr(syntax.child(1)), ...span };
  }
}

/** An `agent` statement or a member. */
function readAgent(syntax: SyntaxNode): Agent {
  if (syntax.text === "agent") {
    syntax.refuse("a member is written without `agent`", {
      fix: "Write `name = kind(...)`.",
      replacement: "",
    });
  }
  const body = syntax.child(-1);
  const kind = body.child(0).name();
  const args = body.find("arguments");
  return {
    node: "agent",
    name: syntax.find("name")?.name() ?? kind,
    description: syntax.description,
    kind,
    args: args && readArguments(args),
    members: body.find("members")?.items(readAgent),
    start: syntax.start,
    end: syntax.end,
    ...readClauses(body, "an agent"),
  };
}

function readEdge(syntax: SyntaxNode): Edge {
  const [label, set] = [syntax.find("label"), syntax.find("set")];
  return {
    node: "edge",
    from: syntax.child(0).name(),
    port: syntax.child(1).name(),
    to: syntax.child(2).name(),
    label: label && readKey(label.child(0)),
    max: readMax(syntax),
    else: syntax.find("else")?.child(0).name(),
    set: set && readRecord(set.child(0)),
    start: syntax.start,
    end: syntax.end,
  };
}

function readMax(syntax: SyntaxNode): Expr | undefined {
  const count = syntax.find("max")?.child(0);
  return count && (count.rule === "number" ? readCount(count) : readExpr(count));
}
