import type { Json } from "../values/json.js";
import type { StartEvent } from "./events.js";
import type { Ledger } from "./result.js";

export const CHECKPOINT_VERSION = 2;

export interface Checkpoint {
  readonly version: 1 | typeof CHECKPOINT_VERSION;
  readonly flow: string;
  readonly step: number;
  /** Every agent of the main flow, and each other that holds a state or has messages waiting. */
  readonly agents: Readonly<Record<string, { readonly state: Json; readonly inbox: readonly Json[] }>>;
  readonly outputs: Readonly<Record<string, readonly Json[]>>;
  readonly ledger: Ledger;
  readonly state_hash: string;
  readonly run_id: string;
  /** The run's journal, relative to this file, and how many events it held. */
  readonly journal?: { readonly path?: string; readonly events: number };
  readonly start: StartEvent;
  /** The engine's own state: tokens, scopes, budgets, effects and timers. */
  readonly in_flight: Json;
}
