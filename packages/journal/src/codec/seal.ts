/** The checksum that ends each line. It starts from the previous line's, so it also covers their order. */
import crc32 from "crc-32";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SEAL = /^,"[cs]":"[\w-]{6}"\}$/;

/** Of `,"c":"AbCdEf"}`. */
export const SEAL_LENGTH = 14;

/** `body` is a line without its seal. `opensCommit` says that all earlier lines were durable before this one. */
export function checksum(body: string, opensCommit: boolean, previous: number): number {
  return crc32.str(body, opensCommit ? ~previous : previous);
}

export function sealOf(sum: number, opensCommit: boolean): string {
  const digit = (shift: number): number => DIGITS.charCodeAt((sum >>> shift) & 63);
  const text = String.fromCharCode(digit(30), digit(24), digit(18), digit(12), digit(6), digit(0));
  return `${opensCommit ? ',"s":"' : ',"c":"'}${text}"}`;
}

/** The line's checksum, if it is whole and follows a line with the checksum `previous`. */
export function verified(line: string, previous: number): number | undefined {
  const opens = opensCommit(line);
  const sum = checksum(line.slice(0, -SEAL_LENGTH), opens, previous);
  return line.slice(-SEAL_LENGTH) === sealOf(sum, opens) ? sum : undefined;
}

export function opensCommit(line: string): boolean {
  return line[line.length - SEAL_LENGTH + 2] === "s";
}

/** Ends as a line does, whether or not its checksum is right. */
export function looksSealed(line: string): boolean {
  return SEAL.test(line.slice(-SEAL_LENGTH));
}
