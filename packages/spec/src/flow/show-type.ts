import type { Type } from "./types.js";

/** A type as a flow would write it. */
export function showType(type: Type): string {
  if (typeof type === "string") return type;
  if ("literal" in type) return JSON.stringify(type.literal);
  if ("union" in type) return type.union.map(showType).join(" | ") || "nothing";
  if ("range" in type) return `${type.range}(${showBounds(type)})`;
  if ("list" in type) {
    const item = showType(type.list);
    const isChoice = typeof type.list === "object" && "union" in type.list && type.list.union.length > 1;
    return `${isChoice ? `(${item})` : item}[${showBounds(type)}]`;
  }
  const fields = type.fields.map(({ name, optional, type }) => {
    const key = /^[\p{ID_Start}_]\p{ID_Continue}*$/u.test(name) ? name : JSON.stringify(name);
    return `${key}${optional ? "?" : ""}: ${showType(type)}`;
  });
  if (type.values !== undefined) fields.push(`[string]: ${showType(type.values)}`);
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}

function showBounds({ min, max }: { min?: number; max?: number }): string {
  return min === undefined && max === undefined ? "" : `${min ?? ""}..${max ?? ""}`;
}
