/** Whether a value is a FlowSpec at all. The other passes rely on that. */

import { isRecord, limits, pointerKeys, SPEC_VERSION, showPath } from "@ain/spec/model";
import type { ErrorObject, ValidateFunction } from "ajv";
import { validate } from "../generated/flowspec-validator.js";
import { listNames, type Path, type Reporter } from "./report.js";

/** One level of a type or a protocol takes up to three of JSON. */
const depthLimit = 3 * limits.sourceDepth + 20;
const schemaFix =
  "Compare it with `@ain/spec/flowspec.schema.json`, or compile it again with `ain flow compile`.";

export function checkStructure(spec: unknown, report: Reporter): void {
  if (isRecord(spec) && typeof spec.version === "number" && spec.version > SPEC_VERSION) {
    const message = `this FlowSpec is of version ${spec.version}, and only version ${SPEC_VERSION} can be read`;
    report.add("E-SPEC", ["version"], message, {
      fix: "Upgrade `ain`, or compile the `.flow` file again with this one.",
    });
    return;
  }
  const path: (string | number)[] = [];
  const fault = findNonJson(spec, path);
  if (fault) {
    report.add("E-SPEC", path.slice(0, 8), `\`${showPath("spec", path.slice(0, 8))}\` ${fault}`, {
      fix: schemaFix,
    });
    return;
  }
  const [error] = validate(spec) ? [] : ((validate as ValidateFunction).errors ?? []);
  if (error) explain(error, report);
}

/** Leaves `path` at the fault. It stops at the depth limit, and so at a value that holds itself. */
function findNonJson(value: unknown, path: (string | number)[]): string | undefined {
  if (typeof value === "number")
    return Number.isFinite(value) ? undefined : `holds ${value}, which is not JSON`;
  if (typeof value === "string" || typeof value === "boolean" || value === null) return undefined;
  if (typeof value !== "object") return `holds a value of type ${typeof value}, which is not JSON`;
  if (path.length >= depthLimit) return `is nested more than ${depthLimit} levels deep`;
  const isArray = Array.isArray(value);
  for (const [key, child] of isArray ? value.entries() : Object.entries(value)) {
    if (child === undefined && !isArray && !mustBePresent(path)) continue;
    path.push(key);
    const fault = findNonJson(child, path);
    if (fault) return fault;
    path.pop();
  }
  return undefined;
}

/** An optional field may be `undefined` in a spec that a program built, but an entry of a table may not. */
function mustBePresent(path: Path): boolean {
  return path.includes("value") || path.at(-1) === "args" || path.at(-1) === "fields";
}

function pathOf(pointer: string): Path {
  return pointerKeys(pointer).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

function jsonKind(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

function explain({ keyword, instancePath, params, data, parentSchema }: ErrorObject, report: Reporter): void {
  const path = pathOf(instancePath);
  const subject = `\`${showPath("spec", path)}\``;
  const add = (message: string, details = {}): void =>
    report.add("E-SPEC", path, `${subject} ${message}`, { fix: schemaFix, ...details });
  const known = Object.keys(parentSchema?.properties ?? {});
  // A field that is missing has most often been misspelt, so an unknown one is reported first.
  const isClosed = parentSchema?.additionalProperties === false && isRecord(data);
  const name = isClosed ? Object.keys(data).find((key) => !known.includes(key)) : undefined;
  if (name !== undefined) {
    report.add("E-SPEC", [...path, name], `${subject} has an unknown field \`${name}\``, {
      ...report.suggest(name, known, `Its fields are ${listNames(known)}.`),
      at_key: true,
    });
  } else if (keyword === "required") {
    add(`lacks the field \`${params.missingProperty}\``);
  } else if (keyword === "type") {
    add("has the wrong type", { expected: [params.type].flat().join(" | "), found: jsonKind(data) });
  } else if (keyword === "enum" || keyword === "const") {
    const allowed: unknown[] = params.allowedValues ?? [params.allowedValue];
    add(
      `must be ${listNames(
        allowed.map((value) => JSON.stringify(value)),
        "or",
      )}`,
    );
  } else {
    add(keyword === "pattern" ? "is not a name" : "must not be empty");
  }
}
