import type { Protocol } from "@ain/spec/model";
import { reachable } from "../../graph/components.js";
import { showShape } from "../../shapes/convert.js";
import { isAny, type Shape, variants } from "../../shapes/shape.js";
import { uniquelyNamed } from "../declared-names.js";
import type { SessionState, TypedProgram } from "../program.js";
import type { Path } from "../report.js";
import { declaredShape } from "./types.js";

export function nextStates({ branches }: SessionState): SessionState[] {
  return branches.map(({ next }) => next);
}

/** The tags that a message of this shape can have, unless one of its alternatives has none. */
function tagsOf(shape: Shape): unknown[] | undefined {
  const tags = variants(shape).flatMap((variant) => {
    const tag = variant.is === "record" ? variant.fields.get("tag") : undefined;
    return tag && !tag.optional ? variants(tag.shape) : [variant];
  });
  const isRecord = variants(shape).every(({ is }) => is === "record");
  const values = tags.flatMap((tag) => (tag.is === "literal" ? [tag.value] : []));
  return isRecord && values.length === tags.length ? values : undefined;
}

/** Turns protocols into states, and keeps note of those with a fault. */
class Protocols {
  private readonly end: SessionState = { branches: [] };
  private readonly states = new Map<Protocol, SessionState>();
  private readonly faulty = new Set<SessionState>();
  private readonly declared: Map<string, { protocol: Protocol; path: Path }>;

  constructor(private readonly program: TypedProgram) {
    const where = { path: ["sessions"], noun: "session", reserved: ["end"] };
    const fresh = uniquelyNamed(program.spec.sessions, where, program.report);
    this.declared = new Map(fresh.map(([{ name, protocol }, path]) => [name, { protocol, path }]));
  }

  declare(): void {
    for (const { protocol, path } of this.declared.values()) this.fill(protocol, [...path, "protocol"]);
    for (const name of this.declared.keys()) this.stateOf(name);
    const states = new Set(this.states.values());
    for (const state of states) this.checkChoice(state);
    const before = new Map<SessionState, SessionState[]>();
    for (const state of states) {
      for (const next of nextStates(state)) if (!before.get(next)?.push(state)) before.set(next, [state]);
    }
    const leadingTo = (roots: Iterable<SessionState>): Set<SessionState> =>
      reachable(roots, (state) => before.get(state) ?? []);
    this.checkEnds(leadingTo([this.end, ...this.faulty]));
    const spoiled = leadingTo(this.faulty);
    for (const name of this.declared.keys()) {
      const state = this.stateOf(name);
      this.program.sessions.set(name, spoiled.has(state) ? undefined : state);
    }
  }

  private fault(state: SessionState, path: Path, message: string, fix: string): void {
    this.faulty.add(state);
    this.program.report.add("E-SESSION", path, message, { fix });
  }

  /** Follows names until a choice or the end. */
  private stateOf(start: Protocol): SessionState {
    const passed = new Set<Protocol>();
    let protocol: Protocol | undefined = start;
    while (
      typeof protocol === "string" &&
      protocol !== "end" &&
      !passed.has(protocol) &&
      !this.states.has(protocol)
    ) {
      passed.add(protocol);
      protocol = this.declared.get(protocol)?.protocol;
    }
    const state = protocol === "end" ? this.end : (this.states.get(protocol ?? "end") ?? { branches: [] });
    if (protocol === undefined) this.faulty.add(state);
    else if (typeof protocol === "object") passed.add(protocol);
    else if (passed.has(protocol)) {
      const path = [...(this.declared.get(protocol)?.path ?? []), "name"];
      this.fault(
        state,
        path,
        `session \`${protocol}\` is defined as itself`,
        "Put a message before it repeats, as in `!Ask . ...`.",
      );
    }
    for (const each of passed) this.states.set(each, state);
    return state;
  }

  private fill(protocol: Protocol, path: Path): void {
    const { report } = this.program;
    if (typeof protocol === "string") {
      if (protocol === "end" || this.declared.has(protocol)) return;
      const details = report.suggest(
        protocol,
        ["end", ...this.declared.keys()],
        "Go on with `end`, or with a declared session.",
      );
      report.add("E-SESSION", path, `unknown session \`${protocol}\``, details);
      return;
    }
    const state = this.stateOf(protocol);
    if (state.branches.length > 0) return;
    for (const [index, { direction, type, next }] of protocol.choice.entries()) {
      const at = [...path, "choice", index];
      const reported = report.problems.length;
      const shape = declaredShape(type, [...at, "type"], this.program);
      if (report.problems.length > reported) this.faulty.add(state);
      state.branches.push({ sends: direction === "send", shape, next: this.stateOf(next), path: at });
      this.fill(next, [...at, "next"]);
    }
  }

  private checkChoice(state: SessionState): void {
    const seen = new Set<unknown>();
    for (const { sends, shape, next, path } of state.branches) {
      if (sends !== state.branches[0]?.sends) {
        this.fault(
          state,
          path,
          "one choice both sends and receives",
          "Start all of its branches with `!`, or all with `?`.",
        );
      } else if (next.branches.length > 0 && next.branches.every((branch) => branch.sends === sends)) {
        const message = `the same side ${sends ? "sends" : "receives"} twice in a row`;
        this.fault(
          state,
          [...path, "next"],
          message,
          "The sides take turns: follow `!` with `?`, and `?` with `!`.",
        );
      }
      if (state.branches.length < 2 || (isAny(shape) && this.faulty.has(state))) continue;
      const tags = tagsOf(shape);
      if (!tags || tags.some((tag) => seen.has(tag))) {
        const message = `\`${showShape(shape)}\` cannot be told from the other types of this choice`;
        this.fault(
          state,
          [...path, "type"],
          message,
          'Give each a `tag` of its own, as in `{ tag: "agreed" }`.',
        );
      }
      for (const tag of tags ?? []) seen.add(tag);
    }
  }

  private checkEnds(ending: Set<SessionState>): void {
    for (const [name, { path }] of this.declared) {
      const state = this.stateOf(name);
      if (ending.has(state)) continue;
      this.fault(
        state,
        [...path, "name"],
        `session \`${name}\` can never end`,
        "Add a branch that leads to `end`.",
      );
      for (const same of reachable([state], nextStates)) ending.add(same);
    }
  }
}

export function declareSessions(program: TypedProgram): void {
  if (program.spec.sessions) new Protocols(program).declare();
}

/** The first state of a session that a channel or a kind names. */
export function sessionNamed(
  name: string,
  path: Path,
  { sessions, report }: TypedProgram,
): SessionState | undefined {
  if (!sessions.has(name)) {
    const fix = `Declare it: \`session ${name} = !Question . ?Answer . end\`.`;
    report.add("E-SESSION", path, `unknown session \`${name}\``, report.suggest(name, sessions.keys(), fix));
  }
  return sessions.get(name);
}
