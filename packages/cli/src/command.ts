import type { Outcome, Session } from "@ain/cli-errors";
import { flagOf } from "./option-values.js";

/** One command of `ain`. Its file imports libraries with `await import`, so that the others start quickly. */
export interface Command<Options extends object = object> {
  /** The words that call it, such as `flow run`. */
  readonly name: string;
  readonly summary: string;
  /** In commander's notation: `<flow> [more...]`. */
  readonly operands?: string;
  readonly options?: readonly OptionSpec[];
  run(invocation: Invocation<Options>): Promise<Outcome>;
}

/** Values stay as they were typed: `true` for a switch, a string, or a list of strings if it `repeats`. */
export interface OptionSpec {
  readonly flags: string;
  readonly help: string;
  readonly repeats?: boolean;
  readonly required?: boolean;
}

export class Invocation<Options extends object = object> {
  constructor(
    readonly name: string,
    readonly operands: readonly string[],
    /** By each option's name in camel case. */
    readonly options: Options,
    readonly session: Session,
  ) {}

  /** The first operand, of a command that requires one. */
  get operand(): string {
    return this.operands[0] ?? "";
  }

  /** This command as a shell line, with some options changed and some words added. */
  again(changes: Partial<Options> = {}, more: readonly string[] = []): string {
    return this.other(this.name, this.operands, { ...this.options, ...changes }, more);
  }

  /** Any command as a shell line. */
  other(
    name: string,
    operands: readonly string[],
    options: object = {},
    more: readonly string[] = [],
  ): string {
    const paths = operands.map((operand) => (/^-./.test(operand) ? `./${operand}` : operand));
    return this.session.command([...name.split(" "), ...paths, ...flagsOf(options), ...more]);
  }
}

function flagsOf(options: object): string[] {
  return Object.entries(options).flatMap(([key, given]) => {
    const flag = flagOf(key);
    return [given ?? []].flat().flatMap((value) => (value === true ? [flag] : [flag, String(value)]));
  });
}
