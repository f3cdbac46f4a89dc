/** Requests to the studio's server, and whether it is still there. */
import type { ErrorFacts } from "@ain/cli-errors/catalogue";
import type { Part } from "@ain/server";
import { EventSourceParserStream } from "eventsource-parser/stream";

const TOKEN_KEY = "ain.token";

export type Problem = Pick<ErrorFacts, "code" | "message" | "fix">;

export class RequestError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export const gone: Problem = {
  code: "server_gone",
  message: "The server is gone.",
  fix: "Start `ain dev` again, and open the link that it prints.",
};

export function problemOf(error: unknown): Problem {
  return error instanceof RequestError ? error.problem : gone;
}

/** Takes the token out of the address, where a screenshot or a shared link would show it. */
export function takeToken(): void {
  const token = /^#token=([\w-]+)$/.exec(location.hash)?.[1];
  if (token === undefined) return;
  localStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, "", "#/");
}

async function send(url: string, init: RequestInit): Promise<Response> {
  const headers = {
    authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}`,
    "content-type": "application/json",
  };
  const response = await fetch(url, { ...init, headers });
  if (!response.ok) throw new RequestError((await response.json()).error);
  return response;
}

export async function get<T>(url: string, signal?: AbortSignal): Promise<T> {
  return (await send(url, { signal })).json();
}

export async function post<T>(url: string, body: object = {}): Promise<T> {
  return (await send(url, { method: "POST", body: JSON.stringify(body) })).json();
}

export async function* partsOf(runId: string, signal: AbortSignal): AsyncIterable<Part> {
  const { body } = await send(path`/api/runs/${runId}/stream`, { signal });
  const reader = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (let next = await reader?.read(); next?.value; next = await reader?.read())
    yield JSON.parse(next.value.data);
}

/** A template whose values stay one segment each. */
export function path(pieces: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(pieces, ...values.map(encodeURIComponent));
}

/** Empty values are left out. */
export function withQuery(base: string, query: Record<string, string | undefined>): string {
  const given = new URLSearchParams(
    Object.entries(query).filter((field): field is [string, string] => !!field[1]),
  );
  return given.size > 0 ? `${base}?${given}` : base;
}
