import { type Json, limits, SIZE_OF_A_VALUE, setField, showPath } from "@ain/spec/model";
import { INTEGER, itemAt, type NetProgram, WIRE } from "../program/program.js";
import { type DataCells, dataCellsOf } from "./data-cells.js";
import type { Heap } from "./heap.js";

/** What a term stands for, or why JSON cannot say it. */
export function decode(heap: Heap, program: NetProgram, term: number): { value: Json } | { problem: string } {
  try {
    return { value: new Decoder(heap, program).value(term) };
  } catch (error) {
    if (error instanceof NotJson) return { problem: error.problem };
    throw error;
  }
}

class NotJson {
  constructor(readonly problem: string) {}
}

class Decoder {
  private readonly cells: DataCells;
  private readonly path: (string | number)[] = [];
  private size = 0;

  constructor(
    private readonly heap: Heap,
    private readonly program: NetProgram,
  ) {
    this.cells = dataCellsOf(program);
  }

  value(start: number): Json {
    const term = this.heap.follow(start);
    const kind = this.heap.kindOf(term);
    this.grow(SIZE_OF_A_VALUE);
    if (kind === WIRE) this.refuse("is a wire that leads to no value");
    if (kind === INTEGER) return this.heap.valueOf(term);
    const { name } = itemAt(this.program.kinds, kind);
    switch (this.is(term, name) && name) {
      case "Null":
        return null;
      case "True":
        return true;
      case "False":
        return false;
      case "Nil":
      case "Cons":
        return Array.from(this.items(term), (item, index) => this.inside(index, item));
      case "Text":
        return this.text(term);
      case "Record":
        return this.record(term);
      default:
        return this.count(term) ?? this.tagged(term);
    }
  }

  private inside(step: string | number, term: number): Json {
    if (this.path.push(step) >= limits.messageDepth)
      this.refuse(`is nested more than ${limits.messageDepth} deep`);
    const value = this.value(term);
    this.path.pop();
    return value;
  }

  private *items(list: number): Generator<number> {
    let rest = list;
    for (; this.is(rest, "Cons"); rest = this.port(rest, 1)) yield this.port(rest, 0);
    if (!this.is(rest, "Nil")) this.refuse("holds a list that does not end in `Nil`");
  }

  private text(cell: number): string {
    const characters = Array.from(this.items(this.port(cell, 0)), (item) => {
      const point = this.heap.kindOf(item) === INTEGER ? this.heap.valueOf(item) : -1;
      if (point < 0 || point > 0x10ffff) this.refuse("is a `Text` of something other than code points");
      this.grow(1);
      return String.fromCodePoint(point);
    });
    return characters.join("");
  }

  private record(cell: number): Json {
    const record: Record<string, Json> = {};
    for (const field of this.items(this.port(cell, 0))) {
      if (!this.is(field, "Field") || !this.is(this.port(field, 0), "Text")) {
        this.refuse("is a `Record` of something other than `Field(Text(...), value)`");
      }
      this.addField(record, this.text(this.port(field, 0)), this.port(field, 1));
    }
    return record;
  }

  private count(term: number): number | undefined {
    if (!this.cells.standard.has("S")) return undefined;
    let [count, rest] = [0, term];
    for (; this.is(rest, "S"); rest = this.port(rest, 0)) count++;
    return this.is(rest, "Z") ? count : undefined;
  }

  private tagged(cell: number): Json {
    const { name, ports } = itemAt(this.program.kinds, this.heap.kindOf(cell));
    const record: Record<string, Json> = { tag: name };
    for (const [index, port] of ports.entries()) this.addField(record, port.name, this.port(cell, index));
    return record;
  }

  private addField(record: Record<string, Json>, key: string, term: number): void {
    if (Object.hasOwn(record, key)) this.refuse(`would have two fields called ${JSON.stringify(key)}`);
    setField(record, key, this.inside(key, term));
  }

  private is(term: number, name: string): boolean {
    return this.heap.kindOf(term) === this.cells.standard.get(name);
  }

  private port(cell: number, index: number): number {
    return this.heap.follow(this.heap.port(cell, index));
  }

  private grow(size: number): void {
    this.size += size;
    if (this.size > limits.messageSize) this.refuse("makes the value too large for a message");
  }

  private refuse(reason: string): never {
    throw new NotJson(`${showPath("result", this.path.slice(0, 12))} ${reason}`);
  }
}
