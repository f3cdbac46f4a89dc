/** Requests that are built from a flow's arguments, which alone may hold secrets. */
import type { EffectDescriptor } from "@ain/effects/descriptors";
import {
  type Args,
  compileExpr,
  type Expr,
  isListExpr,
  isOperation,
  type Json,
  type JsonObject,
  type SecretUse,
  spreadRecords,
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
  if (isOperation(expr) && expr.op === "merge") return compileMerge(expr.parts, names, path);
  if (!holdsSecret(expr)) return compileExpr(expr, names);
  const pieces = compilePieces(expr, names);
  return (scope, secrets) => place(pieces(scope), path, secrets);
}

/** A secret goes with its field, when a later part replaces that. */
function compileMerge<Scope>(parts: readonly Expr[], names: FlowNames<Scope>, path: Path): Build<Scope> {
  const builders = parts.map((part) => compileValue(part, names, path));
  return (scope, secrets) => {
    let kept: SecretUse[] = [];
    const records = builders.map((build) => {
      const own: SecretUse[] = [];
      const record = build(scope, own);
      kept = [...kept.filter((use) => !Object.hasOwn(Object(record), use.path[path.length] ?? "")), ...own];
      return record;
    });
    secrets.push(...kept);
    return spreadRecords(records);
  };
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

/** With `expect`, the handler gives the body alone. */
export function compileOutsideRequest<Scope>(
  descriptor: EffectDescriptor,
  { url, ...others }: Args,
  names: FlowNames<Scope>,
  expect: "body" | "text" | undefined,
): (scope: Scope) => JsonObject {
  const address = url === undefined ? undefined : compilePieces(url, names);
  const fields = compileFields(others, names, []);
  const checkOptions = descriptor.readsOptions && compileOptionCheck(others.args, names);
  return (scope) => {
    const secrets: SecretUse[] = [];
    const encoded = address && encodeUrl(address(scope));
    const written = {
      ...(encoded && { url: place(encoded.pieces, ["url"], secrets) }),
      ...fields(scope, secrets),
      ...(expect && { expect }),
      ...(encoded?.hostFromData && { host_from_data: true }),
      ...(secrets.length > 0 && { secrets: secrets as unknown as Json }),
    };
    const request = descriptor.fromArguments?.(written) ?? written;
    if (descriptor.readsOptions?.(request)) checkOptions?.(scope, request);
    return request;
  };
}
