import type { Type } from "./types.js";

/** A type as a flow would write it. */
export function showType(type: Type): string {
  if (typeof type === "string") return type;
  if ("literal" in type) return JSON.stringify(type.literal);
  if ("union" in type) return type.union.map(showType).join(" | ") || "nothing";
  if ("list" in type) {
    const item = showType(type.list);
    const isChoice = typeof type.list === "object" && "union" in type.list && type.list.union.length > 1;
    return `${isChoice ? `(${item})` : item}[${type.max === undefined ? "" : `..${type.max}`}]`;
  }
  const fields = type.fields.map(({ name, optional, type }) => {
    const key = /^[\p{ID_Start}_]\p{ID_Continue}*$/u.test(name) ? name : JSON.stringify(name);
    return `${key}${optional ? "?" : ""}: ${showType(type)}`;
  });
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}
