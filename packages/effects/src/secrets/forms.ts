/** The ways in which a server or a command may write a secret back, as regular expressions. */

/** JSON inside JSON has its backslashes escaped again. */
const backslash = "\\\\{1,3}";

const namedEscapes: ReadonlyMap<string, string> = new Map([
  [" ", "\\+"],
  ["\n", `${backslash}n`],
  ["\r", `${backslash}r`],
  ["\t", `${backslash}t`],
  ["/", `${backslash}/`],
  ["\\", `${backslash}\\\\`],
  ['"', `${backslash}"|&quot;`],
  ["'", "&#39;|&#x27;|&apos;"],
  ["&", "&amp;"],
  ["<", "&lt;"],
  [">", "&gt;"],
]);

/** Shorter encodings turn up in ordinary text by chance. */
const shortestEncoding = 8;
const lineBreak = "(?:\\r?\\n)?";

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function hexDigits(value: number, width: number): string {
  const digits = value.toString(16).padStart(width, "0");
  return digits.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}

/** Escapers differ in which characters they touch, so each character may take any form. */
function spellings(character: string): string {
  const percent = [...Buffer.from(character)].map((byte) => `%(?:25)?${hexDigits(byte, 2)}`);
  const unicode = character.split("").map((unit) => `${backslash}u${hexDigits(unit.charCodeAt(0), 4)}`);
  const named = namedEscapes.get(character) ?? [];
  return [percent.join(""), unicode.join(""), named, literal(character)].flat().join("|");
}

function base64Digit(digit: string): string {
  if (digit === "+") return `(?:-|${spellings(digit)})`;
  return digit === "/" ? `(?:_|${spellings(digit)})` : digit;
}

/** The digits that the secret alone decides, when `offset` other bytes come before it in their group of three. */
function base64Form(bytes: Buffer, offset: number): string[] {
  const digits = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
  return [...digits.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6))];
}

export function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const escaped = [...secret].map((character) => `(?:${spellings(character)})`).join("");
  const hex = [...bytes].map((byte) => hexDigits(byte, 2)).join(lineBreak);
  const base64 = [0, 1, 2]
    .map((offset) => base64Form(bytes, offset))
    .filter((digits) => digits.length >= shortestEncoding)
    .map((digits) => digits.map(base64Digit).join(lineBreak));
  return [escaped, ...(bytes.length * 2 >= shortestEncoding ? [hex] : []), ...base64];
}

/** No form of the secret is longer than this. */
export function longestForm(secret: string): number {
  return Buffer.byteLength(secret) * 10;
}
