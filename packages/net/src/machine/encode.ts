import {
  ainError,
  fieldOf,
  isList,
  isRecord,
  type Json,
  type JsonObject,
  seal,
  showPath,
  ValueError,
} from "@ain/spec/model";
import { INTEGER, itemAt, type NetProgram } from "../program/program.js";
import { type DataCells, dataCellsOf } from "./data-cells.js";
import type { Heap } from "./heap.js";

/** A term for each port of `net main` after the first: the message if there is one such port, or else its fields. */
export function encodeMessage(heap: Heap, program: NetProgram, message: Json): number[] {
  const inputs = program.ports.slice(1);
  if (inputs.length === 0) return [];
  const encoder = new Encoder(heap, program);
  const value = sealed(message);
  return inputs.length === 1
    ? [encoder.term(value)]
    : inputs.map((name) => encoder.field(value, name, "`net main`"));
}

function sealed(message: Json): Json {
  try {
    return seal(message, "msg");
  } catch (error) {
    throw error instanceof ValueError ? ainError("invalid_message", error.message) : error;
  }
}

class Encoder {
  private readonly cells: DataCells;
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly heap: Heap,
    private readonly program: NetProgram,
  ) {
    this.cells = dataCellsOf(program);
  }

  term(value: Json): number {
    if (typeof value === "number") return this.number(value);
    if (typeof value === "string") return this.text(value);
    if (isList(value)) return this.list(value, (item, index) => this.inside(index, item));
    if (isRecord(value)) return this.record(value);
    return this.standard(value === null ? "Null" : value ? "True" : "False");
  }

  field(record: Json, key: string, wanter: string): number {
    const value = isRecord(record) ? fieldOf(record, key) : undefined;
    if (value === undefined)
      this.refuse(`has no field \`${key}\`, for that port of ${wanter}`, "Give it the field.");
    return this.inside(key, value);
  }

  private inside(step: string | number, value: Json): number {
    this.path.push(step);
    const term = this.term(value);
    this.path.pop();
    return term;
  }

  private number(value: number): number {
    if (!Number.isSafeInteger(value))
      this.refuse(`is ${value}, and a net has only integers`, "Scale it to a whole number.");
    if (!this.cells.unary) return this.heap.integer(value);
    if (value < 0)
      this.refuse(`is ${value}, which \`Z\` and \`S\` cannot count to`, "Pass a number from 0 up.");
    let term = this.standard("Z");
    for (let count = 0; count < value; count++) term = this.standard("S", term);
    return term;
  }

  private text(value: string): number {
    return this.standard(
      "Text",
      this.list([...value], (character) => this.heap.integer(character.codePointAt(0) ?? 0)),
    );
  }

  private list<T>(items: readonly T[], term: (item: T, index: number) => number): number {
    return items.reduceRight(
      (tail, item, index) => this.standard("Cons", term(item, index), tail),
      this.standard("Nil"),
    );
  }

  private record(record: JsonObject): number {
    const tag = fieldOf(record, "tag");
    const kind = typeof tag === "string" ? this.cells.byName.get(tag) : undefined;
    const keys = Object.keys(record).sort();
    if (kind === undefined || itemAt(this.program.kinds, kind).builtIn) {
      const field = (key: string): number =>
        this.standard("Field", this.text(key), this.field(record, key, ""));
      return this.standard("Record", this.list(keys, field));
    }
    const ports = itemAt(this.program.kinds, kind).ports.map((port) => port.name);
    const extra = keys.find((key) => key !== "tag" && !ports.includes(key));
    if (extra !== undefined)
      this.refuse(
        `has a field ${JSON.stringify(extra)}, which is no port of \`${tag}\``,
        "Remove the field.",
      );
    return this.cell(
      kind,
      ports.map((port) => this.field(record, port, `\`${tag}\``)),
    );
  }

  private standard(name: string, ...ports: number[]): number {
    const kind = this.cells.standard.get(name);
    if (kind === undefined)
      this.refuse(`needs the built-in cell \`${name}\`, which the net replaces`, "Rename the net's cell.");
    return this.cell(kind, ports);
  }

  private cell(kind: number, terms: readonly number[]): number {
    const { name, ports } = itemAt(this.program.kinds, kind);
    const cell = this.heap.cell(kind);
    for (const [index, term] of terms.entries()) {
      const port = itemAt(ports, index);
      if (port.integer && this.heap.kindOf(term) !== INTEGER) {
        this.refuse(`does not give an integer for \`${port.name}\` of \`${name}\``, "Pass an integer there.");
      }
      this.heap.setPort(cell, index, term);
    }
    return cell;
  }

  private refuse(reason: string, fix: string): never {
    throw ainError("invalid_message", `${showPath("msg", this.path)} ${reason}`, { fix });
  }
}
