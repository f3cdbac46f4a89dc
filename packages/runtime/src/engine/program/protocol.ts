import type { FlowSpec, Protocol, Type, Validator } from "@ain/spec/model";

export interface Move {
  readonly type: Type;
  readonly check: Validator;
  readonly next: number;
}

/** A protocol as a state machine. Moves that end it soonest come first, which is the one that a mock takes. */
export function protocolStates(
  session: string,
  spec: FlowSpec,
  validator: (type: Type) => Validator,
): Move[][] {
  const declared = new Map(spec.sessions?.map(({ name, protocol }) => [name, protocol]));
  const places = new Map<Protocol, number>();
  const placeOf = (protocol: Protocol): number => {
    const named = typeof protocol === "string" ? declared.get(protocol) : undefined;
    if (named !== undefined) return placeOf(named);
    if (!places.has(protocol)) places.set(protocol, places.size);
    return places.get(protocol) as number;
  };
  placeOf(session);
  const states: Move[][] = [];
  for (const protocol of places.keys()) {
    const branches = typeof protocol === "string" ? [] : protocol.choice;
    states.push(branches.map(({ type, next }) => ({ type, check: validator(type), next: placeOf(next) })));
  }

  const toEnd = states.map((moves) => (moves.length === 0 ? 0 : states.length));
  const distance = ({ next }: Move): number => toEnd[next] as number;
  for (let changed = true; changed; ) {
    changed = false;
    states.forEach((moves, state) => {
      const shortest = Math.min(toEnd[state] as number, ...moves.map((move) => distance(move) + 1));
      changed ||= shortest !== toEnd[state];
      toEnd[state] = shortest;
    });
  }
  return states.map((moves) => moves.sort((a, b) => distance(a) - distance(b)));
}
