/** The requests of `http`, `shell` and `mcp`, whose arguments alone may hold secrets. */
import {
  type Args,
  asList,
  asString,
  asText,
  compileExpr,
  type Expr,
  isListExpr,
  isOperation,
  isRecord,
  type Json,
  type JsonObject,
  type SecretUse,
  wrongOperand,
} from "@ain/spec/model";
import { compileOptionCheck } from "./command-options.js";
import type { FlowNames } from "./names.js";
import { compilePieces, holdsSecret, type Piece, showPieces } from "./pieces.js";
import { encodeUrl } from "./url.js";

type Path = SecretUse["path"];
type Build<Scope> = (scope: Scope, secrets: SecretUse[]) => Json;

function place(pieces: readonly Piece[], path: Path, secrets: SecretUse[]): string {
  if (pieces.some(({ from }) => from === "env")) {
    secrets.push({
      path,
      parts: pieces.map((piece) => (piece.from === "env" ? { env: piece.name } : piece.text)),
    });
  }
  return showPieces(pieces);
}

function compileValue<Scope>(expr: Expr, names: FlowNames<Scope>, path: Path): Build<Scope> {
  if (isListExpr(expr)) {
    const items = expr.map((item, index) => compileValue(item, names, [...path, index]));
    return (scope, secrets) => items.map((item) => item(scope, secrets));
  }
  if (isOperation(expr) && expr.op === "record") return compileFields(expr.fields, names, path);
  if (!holdsSecret(expr)) return compileExpr(expr, names);
  const pieces = compilePieces(expr, names);
  return (scope, secrets) => place(pieces(scope), path, secrets);
}

function compileFields<Scope>(
  fields: Args,
  names: FlowNames<Scope>,
  path: Path,
): (scope: Scope, secrets: SecretUse[]) => JsonObject {
  const compiled = Object.entries(fields).map(
    ([key, expr]) => [key, compileValue(expr, names, [...path, key])] as const,
  );
  return (scope, secrets) => Object.fromEntries(compiled.map(([key, build]) => [key, build(scope, secrets)]));
}

function textFields(value: Json, user: string): JsonObject {
  if (!isRecord(value)) throw wrongOperand(user, "a record", value);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, asText(field)]));
}

/** Brings evaluated arguments into the shape that handlers take. */
export function normalise(via: string, fields: JsonObject): JsonObject {
  const { method = "GET", headers, args, env } = fields;
  if (via !== "mcp") asString(via === "http" ? fields.url : fields.cmd, via === "http" ? "url" : "cmd");
  return {
    ...fields,
    ...(via === "http" && { method: asString(method, "method").toUpperCase() }),
    ...(headers !== undefined && { headers: textFields(headers, "headers") }),
    ...(env !== undefined && { env: textFields(env, "env") }),
    ...(args !== undefined && { args: asList(args, "args").map(asText) }),
  };
}

/** With `expect`, the handler gives the body alone. */
export function compileOutsideRequest<Scope>(
  via: string,
  { url, ...others }: Args,
  names: FlowNames<Scope>,
  expect: "body" | "text" | undefined,
): (scope: Scope) => JsonObject {
  const address = url === undefined ? undefined : compilePieces(url, names);
  const fields = compileFields(others, names, []);
  const checkOptions = via === "shell" ? compileOptionCheck(others.args, names) : undefined;
  return (scope) => {
    const secrets: SecretUse[] = [];
    const encoded = address && encodeUrl(address(scope));
    const request = normalise(via, {
      ...(encoded && { url: place(encoded.pieces, ["url"], secrets) }),
      ...fields(scope, secrets),
      ...(expect && { expect }),
      ...(encoded?.hostFromData && { host_from_data: true }),
      ...(secrets.length > 0 && { secrets: secrets as unknown as Json }),
    });
    checkOptions?.(scope, request);
    return request;
  };
}
