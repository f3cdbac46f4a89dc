/** Which texts are secret, going by what a value looks like. */
import { unescape as percentDecode } from "node:querystring";

/** Removing shorter values would mangle ordinary text. */
export const shortestSecret = 4;
const shortestKey = 8;
const word = /^([A-Za-z]?[a-z]{0,11}|[A-Z]{1,12})$/;

/** A local server takes any key, so users give it a few words: `anything`, `not-needed`, `sk-no-key-required`. */
export function isPlaceholder(key: string): boolean {
  return key.length <= 20 && key.split(/[-_ ]/).every((part) => word.test(part));
}

export const mayBeKey = (key: string): boolean => key.length >= shortestKey;

/** Unlike `services` or `2024-10-21`, which answers hold for other reasons. */
function looksLikeToken(text: string): boolean {
  if (text.length >= 16 && !isPlaceholder(text)) return true;
  const isMixed = /[a-z]/i.test(text) && (/\d/.test(text) || /[a-z][A-Z].*[a-z][A-Z]/.test(text));
  return text.length >= shortestKey && isMixed;
}

const credentialName = /key|token|secret|sig|pass|auth|code/i;

/** The parts of a secret address that can come back without the rest, as its path does in a 404 page. */
export function secretPartsOf(secret: string): string[] {
  if (!secret.includes("://") || !URL.canParse(secret)) return [];
  const { protocol, username, password, hostname, pathname, search, searchParams, hash } = new URL(secret);
  const path = pathname.replace(/\/+$/, "");
  const query = [...searchParams];
  // The path of a database's address is only the database's name.
  const paths = /^(http|ws)s?:$/.test(protocol) ? [pathname + search, path] : [];
  const pieces = [username, hash.slice(1), ...path.split(/[/:]/), ...query.flat()];
  const parts = [
    password,
    ...(hostname.split(".").some(looksLikeToken) && !/^[\d.]+$|^\[/.test(hostname) ? [hostname] : []),
    ...paths.filter((each) => each.length > shortestKey),
    ...pieces.filter(looksLikeToken),
    ...query.filter(([name]) => credentialName.test(name)).map(([, value]) => value),
  ];
  return parts.flatMap((part) => [part, percentDecode(part)]).filter((part) => part.length >= shortestSecret);
}
