import type { Declaration } from "@ain/spec/model";
import type { Path, Reporter } from "./report.js";

/** The names that an expression always reads in their own way. */
export const reservedValues: readonly string[] = ["msg", "input", "env"];

/** The declarations whose names are free, each with its path. The rest are reported. */
export function uniquelyNamed<D extends Declaration>(
  declarations: readonly D[] | undefined,
  where: { readonly path: Path; readonly noun: string; readonly reserved?: readonly string[] },
  report: Reporter,
): [D, Path][] {
  const seen = new Set<string>();
  return (declarations ?? []).flatMap((declaration, index): [D, Path][] => {
    const { name } = declaration;
    const path = [...where.path, index];
    const fault = where.reserved?.includes(name)
      ? "has a name that is built in"
      : seen.has(name) && "is declared twice";
    seen.add(name);
    if (!fault) return [[declaration, path]];
    report.add("E-NAME", [...path, "name"], `${where.noun} \`${name}\` ${fault}`, {
      fix: "Give it another name, or remove it.",
    });
    return [];
  });
}
