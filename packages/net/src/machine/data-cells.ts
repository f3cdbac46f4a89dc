import { builtInCells } from "../program/built-ins.js";
import { INTEGER, type NetProgram } from "../program/program.js";

/** The cells of a program that stand for JSON. */
export interface DataCells {
  /** Every cell that has a name. */
  readonly byName: ReadonlyMap<string, number>;
  /** The built-in names, and `Z` and `S`, unless the file gave one of them another number of ports. */
  readonly standard: ReadonlyMap<string, number>;
  /** A net that declares `Z` and `S(n)`, and has no rule on integers, is given its numbers in unary. */
  readonly unary: boolean;
}

const arities = new Map([
  ...builtInCells.map(({ name, ports }) => [name, ports.length] as const),
  ["Z", 0],
  ["S", 1],
]);
const known = new WeakMap<NetProgram, DataCells>();

export function dataCellsOf(program: NetProgram): DataCells {
  const cells = known.get(program) ?? findDataCells(program);
  known.set(program, cells);
  return cells;
}

function findDataCells({ kinds, rules }: NetProgram): DataCells {
  const byName = new Map(kinds.map(({ name }, kind) => [name, kind] as const).slice(INTEGER + 1));
  const standard = new Map(
    [...byName].filter(([name, kind]) => arities.get(name) === kinds[kind]?.ports.length),
  );
  const readsIntegers = [...rules.values()]
    .filter((rule) => rule.line !== undefined)
    .some(({ left, right }) => [left, right].some((kind) => kinds[kind]?.ports.some((port) => port.integer)));
  return { byName, standard, unary: standard.has("Z") && standard.has("S") && !readsIntegers };
}
