import type { Operation } from "@ain/spec/model";
import { fieldOf, showType } from "@ain/spec/model";
import { type BuiltinFunction, builtinFunctions } from "../../kinds/functions.js";
import { shapeOfType } from "../../shapes/convert.js";
import { fits } from "../../shapes/fits.js";
import { basics, isAny, isNever, never, type Shape, soleValue } from "../../shapes/shape.js";
import type { Path } from "../report.js";
import type { Scope } from "./scope.js";

/** A function as the reference shows it: `join(parts: string[], separator?: string): string`. */
export function showSignature(name: string, { params, returns }: BuiltinFunction): string {
  const shown = params.map((param) => `${param.name}${param.optional ? "?" : ""}: ${showType(param.type)}`);
  return `${name}(${shown.join(", ")}): ${showType(returns)}`;
}

const isNumber = (shape: Shape): boolean => !isAny(shape) && !isNever(shape) && fits(shape, basics.number);

export function inferCall(
  call: Operation & { op: "call" },
  args: readonly Shape[],
  path: Path,
  scope: Scope,
): Shape {
  const { report } = scope.program;
  const { name } = call;
  const called = fieldOf(builtinFunctions, name);
  if (!called) {
    const names = Object.keys(builtinFunctions);
    const fix = `The functions are ${names.join(", ")}. Anything more belongs in a TypeScript kind.`;
    report.add(
      "E-SCOPE",
      [...path, "name"],
      `unknown function \`${name}\``,
      report.suggest(name === "length" ? "len" : name, names, fix),
    );
    return never;
  }
  const { params } = called;
  const fix = `It is \`${showSignature(name, called)}\`.`;
  const least = params.filter(({ optional }) => !optional).length;
  if (args.length < least || args.length > params.length) {
    const count = least === params.length ? `${least}` : `${least} or ${params.length}`;
    report.add(
      "E-TYPE",
      path,
      `\`${name}\` takes ${count} argument${params.length > 1 ? "s" : ""}, not ${args.length}`,
      { fix },
    );
    return never;
  }
  if (["min", "max"].includes(name) && args.length === 2 && args.every(isNumber)) {
    report.add("E-TYPE", path, `\`${name}\` takes a list`, { fix: `Write \`${name}([a, b])\`.` });
    return never;
  }
  const reported = report.problems.length;
  for (const [index, param] of params.entries()) {
    const found = args[index] ?? never;
    const expected = param.expects?.(args) ?? shapeOfType(param.type);
    const place = [...path, "args", index];
    if (!fits(found, expected)) {
      const misfit = { found, expected, subject: param.name, fix };
      report.misfit("E-TYPE", place, `wrong argument for \`${name}\``, misfit);
    } else if (param.constant && !isNever(found) && soleValue(found) === undefined) {
      report.add("E-TYPE", place, `\`${param.name}\` of \`${name}\` must be known before the run`, {
        fix: "Use a literal or a `const`.",
      });
    }
  }
  if (!called.result) return shapeOfType(called.returns);
  return report.problems.length > reported ? never : called.result(args);
}
