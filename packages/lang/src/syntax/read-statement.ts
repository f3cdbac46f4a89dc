import type { Agent, Declaration, Edge, Effect, Expr, Flow, Import, Kind, Name, Statement } from "./ast.js";
import type { Phrase } from "./phrase.js";
import { readClauses } from "./read-clauses.js";
import { readArguments, readExpr, readRecord } from "./read-expression.js";
import { readCount, readKey } from "./read-literal.js";
import { readProtocol, readSlots, readType } from "./read-type.js";

export function readDeclaration(phrase: Phrase): Declaration | Import {
  if (phrase.rule === "Import") return { node: "import", path: readKey(phrase.child(0)), ...phrase.span };
  const head = { name: phrase.child(0).name(), description: phrase.description, ...phrase.span };
  switch (phrase.rule) {
    case "Const":
      return { node: "const", ...head, value: readExpr(phrase.child(1)) };
    case "TypeAlias":
      return { node: "type", ...head, type: readType(phrase.child(1)) };
    case "Session":
      return { node: "session", ...head, protocol: readProtocol(phrase.child(1)) };
    case "Effect":
      return { node: "effect", ...head, ...readEffect(phrase) };
    case "Kind":
      return { node: "kind", ...head, ...readKind(phrase) };
    default: {
      const params = phrase.find("Parameters");
      return emptyFlow({ ...head, params: params && readSlots(params, "parameter") });
    }
  }
}

export function emptyFlow(head: Pick<Flow, "name" | "description" | "params" | "start" | "end">): Flow {
  return { node: "flow", ...head, inputs: [], agents: [], edges: [], channels: [], broken: [] };
}

function readEffect(phrase: Phrase): Partial<Effect> {
  const provider = phrase.find("Provider");
  const via = provider?.child(0).name();
  const args = provider && readArguments(provider.child(1), via?.text === "module" ? "path" : undefined);
  const { ports, ...clauses } = readClauses(phrase, "an effect");
  return { via, args, out: ports?.[0]?.type, ...clauses };
}

function readKind(phrase: Phrase): Partial<Kind> {
  const provider = phrase.find("Provider");
  return { module: provider && readModule(provider), ...readClauses(phrase, "a kind") };
}

function readModule(provider: Phrase): Name {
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

export function readStatement(phrase: Phrase): Statement {
  const { span } = phrase;
  const first = phrase.child(0);
  switch (phrase.rule) {
    case "AgentStatement":
      return readAgent(phrase);
    case "Edge":
      return readEdge(phrase);
    case "Channel": {
      const [right, session] = [phrase.child(1).name(), phrase.child(2).name()];
      return { node: "channel", left: first.name(), right, session, max: readMax(phrase), ...span };
    }
    case "Budget":
      return { node: "budget", limits: readRecord(first, "E-BUDGET-01"), ...span };
    case "Entry":
      return { node: "in", type: readType(first), to: phrase.child(1).name(), ...span };
    default:
      return { node: "input", to: first.name(), value: readExpr(phrase.child(1)), ...span };
  }
}

/** An `agent` statement or a member. */
function readAgent(phrase: Phrase): Agent {
  if (phrase.text === "agent") {
    phrase.refuse("a member is written without `agent`", {
      fix: "Write `name = kind(...)`.",
      replacement: "",
    });
  }
  const body = phrase.child(-1);
  const kind = body.child(0).name();
  const args = body.find("Arguments");
  return {
    node: "agent",
    name: phrase.find("name")?.name() ?? kind,
    description: phrase.description,
    kind,
    args: args && readArguments(args),
    members: body.find("Members")?.items(readAgent),
    start: phrase.start,
    end: phrase.end,
    ...readClauses(body, "an agent"),
  };
}

function readEdge(phrase: Phrase): Edge {
  const label = phrase.find("Label");
  return {
    node: "edge",
    from: phrase.child(0).name(),
    port: phrase.child(1).name(),
    to: phrase.child(2).name(),
    label: label && readKey(label.child(0)),
    max: readMax(phrase),
    else: phrase.find("Else")?.child(0).name(),
    start: phrase.start,
    end: phrase.end,
  };
}

function readMax(phrase: Phrase): Expr | undefined {
  const count = phrase.find("Max")?.child(0);
  return count && (count.rule === "name" ? readExpr(count) : readCount(count));
}
