/** What a run and the threads of its `module` kinds say to each other. A piece is one message to one kind. */
import type { OutsideOptions } from "@ain/effects";
import { type Json, type KindSpec, ValueError } from "@ain/spec/model";
import { describeThrown } from "../driver/thrown.js";
import { AgentError, type Failure } from "../engine/state/failure.js";

export interface KindSetup extends Pick<OutsideOptions, "allow" | "baseDir"> {
  readonly kinds: readonly KindSpec[];
}

export interface Piece {
  readonly kind: string;
  readonly msg: Json;
  readonly args: Json;
  readonly state: Json;
}

export type KindOrder =
  | ({ readonly type: "piece"; readonly id: number } & Piece)
  | { readonly type: "result"; readonly id: number; readonly call: number; readonly value: Json }
  | { readonly type: "error"; readonly id: number; readonly call: number; readonly thrown: Thrown }
  | { readonly type: "abort"; readonly id: number }
  | { readonly type: "close" };

export type KindReport =
  | { readonly type: "free" }
  | {
      readonly type: "perform";
      readonly id: number;
      readonly call: number;
      readonly effect: string;
      readonly args: Json;
    }
  | {
      readonly type: "answer";
      readonly id: number;
      readonly port: string;
      readonly value: Json;
      readonly state: Json;
    }
  | { readonly type: "fail"; readonly id: number; readonly thrown: Thrown };

/** All of an error that the driver, or a kind that catches it, looks at. */
export type Thrown =
  | { readonly failure: Failure }
  | { readonly name: string; readonly message: string; readonly reason?: string };

export function packThrown(error: unknown): Thrown {
  if (error instanceof AgentError) return { failure: error.failure };
  const name = error instanceof ValueError ? "ValueError" : error instanceof Error ? error.name : "Error";
  return { name, ...describeThrown(error) };
}

export function unpackThrown(thrown: Thrown): Error {
  if ("failure" in thrown) return new AgentError(thrown.failure);
  const { name, message, reason } = thrown;
  if (name === "ValueError") return new ValueError(message);
  const error = name === "TypeError" ? new TypeError(message) : new Error(message);
  return Object.assign(error, { name }, reason !== undefined && { code: reason });
}
