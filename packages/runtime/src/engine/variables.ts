/** A flow's `state`: typed variables that travel with a message, and that only crossing an edge changes. */
import {
  type Args,
  appended,
  compileExpr,
  type Evaluate,
  type Expr,
  fieldOf,
  isList,
  isOperation,
  type Json,
  type JsonObject,
  limits,
  type SendEvent,
  type StateSpec,
  seal,
  setField,
  sharedLength,
  sizeOf,
} from "@ain/spec/model";
import { agentError } from "./failure.js";
import type { FlowNames } from "./program/names.js";
import type { Types } from "./program/types.js";
import type { Cell, Reader, Token } from "./state/activation.js";
import type { Assignment, PreparedFlow, Variable } from "./state/node.js";

/** What a `set` did. A value that only grew is told by what was added, so that a journal stays linear. */
export type Changes = Pick<SendEvent, "set" | "added">;

export function declareVariable(spec: StateSpec, types: Types, names: FlowNames<Reader>): Variable {
  const type = types.resolve(spec.type);
  const list = typeof type === "object" && "list" in type && type.max === undefined ? type : undefined;
  return {
    name: spec.name,
    check: types.check(spec.type),
    initial: compileExpr(spec.value, names),
    items: list && { check: types.check({ list: list.list }) },
  };
}

export function compileSet(set: Args, flow: PreparedFlow, names: FlowNames<Reader>): Assignment[] {
  return (flow.variables ?? []).flatMap((variable) => {
    const expr = fieldOf(set, variable.name);
    if (expr === undefined) return [];
    const addition = variable.items && additionTo(variable.name, expr);
    return {
      variable,
      value: compileExpr(expr, names),
      addition: addition === undefined ? undefined : compileExpr(addition, names),
    };
  });
}

/** The `X` of `name + X`. */
function additionTo(name: string, expr: Expr): Expr | undefined {
  if (!isOperation(expr) || expr.op !== "+") return undefined;
  return isOperation(expr.left) && expr.left.op === "name" && expr.left.name === name
    ? expr.right
    : undefined;
}

function checked({ name, check }: Variable, value: Json): Json {
  const problem = check?.(value, name);
  if (!problem) return value;
  throw agentError(
    "invalid_message",
    `state \`${name}\` cannot take this value: ${problem}`,
    `Mend the expression that gives \`${name}\` its value, or let its type take that value.`,
  );
}

function newCell(value: Json): Cell {
  return { value, added: undefined, size: undefined };
}

/** Gives a token its variables: the `kept` values, which are sealed and fit, and for the rest their initial ones. */
export function openState(
  token: Token,
  variables: readonly Variable[],
  kept?: JsonObject,
): Map<string, Cell> {
  const state = new Map<string, Cell>();
  for (const variable of variables) {
    const { name, initial } = variable;
    const value = fieldOf(kept, name);
    const first = (): Json => checked(variable, seal(initial({ token, msg: token.input }), name));
    state.set(name, newCell(value === undefined ? first() : value));
  }
  token.state = state;
  return state;
}

export function valueIn(cell: Cell): Json {
  if (cell.added) cell.value = appended(cell.value as Json[], cell.added);
  cell.added = undefined;
  return cell.value;
}

export function valuesOf({ state }: Token): JsonObject | undefined {
  return state && Object.fromEntries(Array.from(state, ([name, cell]) => [name, valueIn(cell)]));
}

/** The items that an assignment adds to a list, if the list can take them. It does not go through the list. */
function fittingAddition(
  { items, name }: Variable,
  addition: Evaluate<Reader>,
  cell: Cell,
  reader: Reader,
): readonly Json[] | undefined {
  const added = seal(addition(reader), name);
  if (!items || !isList(added) || items.check?.(added, name)) return undefined;
  cell.size ??= sizeOf(cell.value);
  return cell.size + sizeOf(added) <= limits.messageSize ? added : undefined;
}

/** What a list or a text has gained at its end, if that is all that has changed. */
function growth(before: Json, after: Json): Json | undefined {
  if (typeof before === "string" && typeof after === "string")
    return before !== "" && after.startsWith(before) ? after.slice(before.length) : undefined;
  if (!isList(before) || !isList(after) || before.length === 0) return undefined;
  return sharedLength(before, after) === before.length
    ? Object.freeze(after.slice(before.length))
    : undefined;
}

/** Works every new value out from the old ones, and changes nothing unless all are good. */
export function assign(assignments: readonly Assignment[], reader: Reader, flow: PreparedFlow): Changes {
  const state = reader.token.state ?? openState(reader.token, flow.variables ?? []);
  const updates = assignments.map(({ variable, value, addition }) => {
    const { name } = variable;
    const cell = state.get(name) as Cell;
    const items = addition && fittingAddition(variable, addition, cell, reader);
    return { name, cell, items, value: items ? null : checked(variable, seal(value(reader), name)) };
  });
  const changes: { set?: Record<string, Json>; added?: Record<string, Json> } = {};
  for (const { name, cell, items, value } of updates) {
    const added = items ?? growth(valueIn(cell), value);
    const kind = added === undefined ? "set" : "added";
    changes[kind] ??= {};
    setField(changes[kind], name, added ?? value);
    if (items) extend(cell, items);
    else state.set(name, newCell(value));
  }
  return changes;
}

function extend(cell: Cell, items: readonly Json[]): void {
  cell.added ??= [];
  for (const item of items) {
    cell.added.push(item);
    cell.size = (cell.size ?? 0) + sizeOf(item);
  }
}
