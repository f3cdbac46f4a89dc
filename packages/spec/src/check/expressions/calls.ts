import type { Operation } from "../../flow/expression.js";
import { showType } from "../../flow/show-type.js";
import { type BuiltinFunction, builtinFunctions } from "../../kinds/functions.js";
import { shapeOfType } from "../../shapes/convert.js";
import { fits } from "../../shapes/fits.js";
import { basics, never, type Shape, variants } from "../../shapes/shape.js";
import { fieldOf } from "../../values/json.js";
import { listNames, type Path } from "../report.js";
import type { Scope } from "./scope.js";

/** A function as the reference shows it: `join(parts: string[], separator?: string): string`. */
export function showSignature(name: string, { params, returns }: BuiltinFunction): string {
  const shown = params.map((param) => `${param.name}${param.optional ? "?" : ""}: ${showType(param.type)}`);
  return `${name}(${shown.join(", ")}): ${showType(returns)}`;
}

const isText = (shape: Shape): boolean =>
  variants(shape).some((variant) => variant.is !== "any" && fits(variant, basics.string));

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
    const fix = `The functions are ${listNames(names)}. Anything more belongs in a TypeScript kind.`;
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
  const reported = report.problems.length;
  for (const [index, param] of params.entries()) {
    const found = args[index] ?? never;
    const inText = name === "contains" && index === 1 && isText(args[0] ?? never);
    const expected = inText ? basics.string : shapeOfType(param.type);
    if (fits(found, expected)) continue;
    report.misfit("E-TYPE", [...path, "args", index], `wrong argument for \`${name}\``, {
      found,
      expected,
      subject: param.name,
      fix,
    });
  }
  if (!called.result) return shapeOfType(called.returns);
  return report.problems.length > reported ? never : called.result(args);
}
