/** Numbers as spreadsheets write them. What could be read in two ways is refused. */
export type DecimalMark = "point" | "comma";

/** `isStated` says that the user named the mark, so that the other one groups thousands. */
export interface NumberForm {
  readonly mark: DecimalMark | undefined;
  readonly isStated: boolean;
}

export class CellError extends Error {}

const plain = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const maybeGrouped = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const groupedBy = {
  point: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/,
  comma: /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/,
};

/** `point`, if these cells show that a point is the decimal mark: one of them, such as 0.5, can be nothing else. */
export function evidentMark(cells: readonly string[]): DecimalMark | undefined {
  const numbers = cells.map((cell) => cell.trim()).filter((cell) => /^[+-]?[\d.,]+$/.test(cell));
  const isEvidence = (cell: string): boolean =>
    cell.includes(".") && plain.test(cell) && !maybeGrouped.test(cell);
  return numbers.some(isEvidence) && !numbers.some((cell) => cell.includes(",")) ? "point" : undefined;
}

function canonical(text: string, { mark, isStated }: NumberForm): string | undefined {
  if (!mark || !isStated) return text;
  const ungrouped = groupedBy[mark].test(text) ? text.replaceAll(mark === "point" ? "," : ".", "") : text;
  if (mark === "point") return ungrouped;
  return ungrouped.includes(".") ? undefined : ungrouped.replace(",", ".");
}

/** Undefined if the text is no number at all. */
export function readNumber(given: string, kind: "int" | "number", form: NumberForm): number | undefined {
  const text = canonical(given.replace("\u2212", "-"), form) ?? "";
  const isAmbiguous = plain.test(text)
    ? !form.mark && maybeGrouped.test(text)
    : !form.isStated && /^[+-]?\d[\d.,]*\d$/.test(text);
  if (isAmbiguous) {
    throw new CellError(
      `${given} depends on the decimal mark; pass \`decimal: "point"\` or \`decimal: "comma"\``,
    );
  }
  if (!plain.test(text)) return undefined;
  const value = Number(text);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new CellError(`${given} is past 2^53, where integers are not exact; declare the field as a string`);
  }
  if (kind === "number") return value;
  if (/e/i.test(text))
    throw new CellError(`${given} may have been rounded by a spreadsheet; save it with all its digits`);
  return /\.\d*[1-9]/.test(text) ? undefined : value;
}
