import {
  type Body,
  type Branch,
  INTEGER,
  itemAt,
  type Kind,
  pairKey,
  type Ref,
  type Rule,
} from "./program.js";

const builtIn = (name: string, ...ports: string[]): Kind => ({
  name,
  ports: ports.map((port) => ({ name: port, integer: false })),
  builtIn: true,
});

/** The kinds `WIRE` and `INTEGER`, which no name refers to. */
export const primitiveKinds: readonly Kind[] = [
  builtIn("wire", "end"),
  { name: "int", ports: [{ name: "value", integer: true }], builtIn: true },
];

/** A file's own cell of the same name takes the place of any of these. All but the first two are JSON's. */
export const builtInCells: readonly Kind[] = [
  builtIn("Dup", "left", "right"),
  builtIn("Era"),
  builtIn("Null"),
  builtIn("True"),
  builtIn("False"),
  builtIn("Nil"),
  builtIn("Cons", "head", "tail"),
  builtIn("Text", "characters"),
  builtIn("Record", "fields"),
  builtIn("Field", "key", "value"),
];

const slot = (index: number): Ref => ({ is: "slot", index });
const cell = (index: number): Ref => ({ is: "cell", index });
const wire = (index: number): Ref => ({ is: "wire", index });
const value = (index: number): Ref => ({ is: "integer", value: { is: "slot", index } });

/** Adds the rules of `Dup` and `Era` for each pair that the file has no rule for, if the file makes such a cell. */
export function addBuiltInRules(kinds: readonly Kind[], rules: Map<number, Rule>, main: Body): void {
  const bodies = [main, ...[...rules.values()].flatMap((rule) => rule.branches.map((branch) => branch.body))];
  const made = new Set(bodies.flatMap((body) => body.cells.map((each) => each.kind)));
  for (const [name, bodyFor] of [
    ["Era", erasure],
    ["Dup", duplication],
  ] as const) {
    const left = kinds.findIndex((kind) => kind.builtIn && kind.name === name);
    if (!made.has(left)) continue;
    for (let right = INTEGER; right < kinds.length; right++) {
      if (rules.has(pairKey(left, right))) continue;
      const branch: Branch = { body: bodyFor(left, right, itemAt(kinds, right)) };
      rules.set(pairKey(left, right), { left, right, branches: [branch] });
    }
  }
}

const wiredPorts = (kind: Kind): number[] => kind.ports.flatMap((port, index) => (port.integer ? [] : index));

function erasure(era: number, _other: number, kind: Kind): Body {
  const ports = wiredPorts(kind);
  return {
    cells: ports.map(() => ({ kind: era, ports: [] })),
    wires: 0,
    links: ports.map((port, index) => [cell(index), slot(port)]),
  };
}

/** Slots 0 and 1 are the duplicator's ports. */
function duplication(dup: number, other: number, kind: Kind): Body {
  if (other === dup)
    return {
      cells: [],
      wires: 0,
      links: [
        [slot(0), slot(2)],
        [slot(1), slot(3)],
      ],
    };
  if (other === INTEGER)
    return {
      cells: [],
      wires: 0,
      links: [
        [value(2), slot(0)],
        [value(2), slot(1)],
      ],
    };
  const ports = wiredPorts(kind);
  const copies = [0, 1].map((side) => ({
    kind: other,
    ports: kind.ports.map((port, index) =>
      port.integer ? value(2 + index) : wire(2 * ports.indexOf(index) + side),
    ),
  }));
  return {
    cells: [
      ...copies,
      ...ports.map((_, index) => ({ kind: dup, ports: [wire(2 * index), wire(2 * index + 1)] })),
    ],
    wires: 2 * ports.length,
    links: [
      [cell(0), slot(0)],
      [cell(1), slot(1)],
      ...ports.map((port, index) => [cell(2 + index), slot(2 + port)] as const),
    ],
  };
}
