/** The part of the contract that libraries and browsers can use: it imports nothing from Node. */
import leven from "leven";

/** 1: what was run failed. 2: the system must be put right first. 3: the command or its input is wrong. */
export type FailureExit = 1 | 2 | 3;

export interface CatalogueEntry {
  readonly exit: FailureExit;
  readonly summary: string;
  /** The fix to show when the place that raises the error knows no better one. */
  readonly fix: string;
  readonly transient?: boolean;
}

export interface ErrorFacts<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
  readonly fix: string;
  readonly transient: boolean;
}

export interface ErrorOptions {
  readonly fix?: string;
  readonly cause?: unknown;
  /** Fields that stand beside `error` in the JSON document. */
  readonly details?: Readonly<Record<string, unknown>>;
}

// Bundles can hold several copies of this class, so `instanceof` goes by a shared brand.
const brand = Symbol.for("@ain/cli-errors.CodedError");

export class CodedError<Code extends string = string> extends Error implements ErrorFacts<Code> {
  override readonly name = "CodedError";
  readonly code: Code;
  readonly exit: FailureExit;
  readonly fix: string;
  readonly transient: boolean;
  readonly details: Readonly<Record<string, unknown>>;

  constructor(code: Code, entry: CatalogueEntry, message: string, options: ErrorOptions = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.exit = entry.exit;
    this.fix = options.fix ?? entry.fix;
    this.transient = entry.transient ?? false;
    this.details = options.details ?? {};
    Object.defineProperty(this, brand, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): value is CodedError {
    return typeof value === "object" && value !== null && brand in value;
  }

  toJSON(): ErrorFacts<Code> {
    return { code: this.code, message: this.message, fix: this.fix, transient: this.transient };
  }
}

export type ErrorMaker<Code extends string> = (
  code: Code,
  message: string,
  options?: ErrorOptions,
) => CodedError<Code>;

/** A function that makes the errors of one catalogue, and accepts no other code. */
export function errorsOf<Code extends string>(catalogue: Record<Code, CatalogueEntry>): ErrorMaker<Code> {
  return (code, message, options) => new CodedError(code, catalogue[code], message, options);
}

/** The candidate that `word` is most likely a slip for, if any is close enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let limit = Math.min(Math.max(2, Math.floor(word.length / 3)), word.length - 1) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= limit) continue;
    const distance = leven(word.toLowerCase(), candidate.toLowerCase());
    if (distance < limit) [best, limit] = [candidate, distance];
  }
  return best;
}
