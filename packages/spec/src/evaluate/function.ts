import type { Type } from "../flow/types.js";
import type { Json } from "../values/json.js";

/** Undefined where an optional argument is left out. */
export type Argument = Json | undefined;

/** The one statement of a function, which the evaluator, the checker, the worst case, editors and the reference read. */
export interface BuiltinFunction {
  readonly description: string;
  readonly params: readonly FunctionParameter[];
  readonly returns: Type;
  /** A closer result than `returns`, for arguments of these types. */
  readonly result?: <T>(types: TypeOperations<T>, ...args: [T, ...T[]]) => T;
  /** The most bytes of JSON in the result. By default it is no larger than the first argument. */
  readonly size?: (first: ArgumentSize, second: ArgumentSize, third: ArgumentSize) => number;
  /** Undefined is a missing value, which only `??` accepts. */
  readonly run: (...args: Argument[]) => Json | undefined;
}

export interface FunctionParameter {
  readonly name: string;
  readonly type: Type;
  readonly optional?: boolean;
  /** It must be known before the run. */
  readonly constant?: boolean;
  /** A closer demand than `type`, given all the arguments. */
  readonly expects?: <T>(types: TypeOperations<T>, ...args: [T, ...T[]]) => Type;
}

/** What the checker can do with its own types, `T`. */
export interface TypeOperations<T> {
  of(type: Type): T;
  list(item: T, maxLength: number): T;
  map(value: T): T;
  /** The type of a field that the record is known to have. */
  field(record: T, name: string): T;
  union(members: readonly T[]): T;
  alternatives(type: T): readonly T[];
  item(list: T): T;
  maxLength(list: T): number;
  /** The least and the greatest number of the type. */
  bounds(type: T): readonly [number, number];
  /** The value of a type that has just one. */
  constant(type: T | undefined): Argument;
  isAny(type: T): boolean;
  /** Whether it is known to be of the other type, which `any` is not. */
  is(type: T, other: Type): boolean;
}

/** Upper bounds, which can be `Infinity`. An argument that is left out has no bytes. */
export interface ArgumentSize {
  readonly bytes: number;
  readonly items: number;
  readonly isText: boolean;
  readonly constant: Argument;
}

/** As in `-0.0000012345678901234567`. */
export const numberBytes = 25;
