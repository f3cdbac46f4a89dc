import { ainError, type Json } from "@ain/spec/model";
import { netDefaults, netLimits } from "../limits.js";

export interface ReduceOptions {
  /** Goes to the ports of `net main` that follow the first. Without it they stay free. */
  readonly message?: Json;
  /** A net that takes more fails with `net_failed`. Two thousand million by default. */
  readonly maxInteractions?: number;
  /** Likewise. 1024 by default, of which only what the net needs is touched. */
  readonly maxMemoryMb?: number;
}

export interface Limits {
  readonly maxInteractions: number;
  readonly maxMemoryMb: number;
}

export function limitsOf(options: ReduceOptions): Limits {
  const { maxInteractions = netDefaults.maxInteractions, maxMemoryMb = netDefaults.maxMemoryMb } = options;
  return {
    maxInteractions: wholeNumber("the limit of interactions", maxInteractions, Number.MAX_SAFE_INTEGER),
    maxMemoryMb: wholeNumber("the limit of memory, in MB,", maxMemoryMb, netLimits.memoryMb),
  };
}

export function wholeNumber(what: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw ainError("invalid_argument", `${what} must be a whole number from 1 to ${most}, and is ${value}`);
}

/** Reserves memory, which the system may refuse. */
export function reserve<T>(memoryMb: number, allocate: () => T): T {
  try {
    return allocate();
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const fix = "Lower the limit, with `maxMemoryMb: N`.";
    throw ainError("net_failed", `the system cannot reserve the net's ${memoryMb} MB`, { fix, cause });
  }
}
