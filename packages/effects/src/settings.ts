import { fieldOf } from "@ain/spec/model";
import type { OutsideOptions } from "./outside.js";

export const effectDefaults = {
  providerConcurrency: 32,
  /** Below the five minutes after which `fetch` gives up by itself. */
  idleTimeoutMs: 240_000,
  httpTimeoutMs: 60_000,
  shellTimeoutMs: 300_000,
  redirects: 10,
} as const;

/** A variable's value. An empty one counts as unset, as in a `.env` file that was never filled in. */
export function variable(options: OutsideOptions, name: string): string | undefined {
  return fieldOf(options.env ?? process.env, name)?.trim() || undefined;
}

export function baseDirOf(options: OutsideOptions): string {
  return options.baseDir ?? process.cwd();
}

/** Node's timers fire at once when given more than 32 bits. */
export function timerDelay(ms: number): number {
  return Math.min(ms, 2 ** 31 - 1);
}
