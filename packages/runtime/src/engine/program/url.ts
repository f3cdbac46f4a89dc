import { agentError } from "../failure.js";
import type { Piece } from "./pieces.js";

// Stand-ins in a URL's outline. Neither can be in a URL itself.
const DATA = "\u0000";
const SECRET = "\u0001";

/** A secret at the very start is a base address. */
function isPastHost(outline: string): boolean {
  const afterScheme = outline.startsWith(SECRET) ? outline : outline.replace(/^[^/?#]*(\/\/?|$)/, "");
  return /[/?#]/.test(afterScheme);
}

/** Encodes the data in a URL, so that it cannot add a segment, a parameter or a host. */
export function encodeUrl(pieces: readonly Piece[]): { pieces: Piece[]; hostFromData: boolean } {
  let outline = "";
  let hostFromData = false;
  const encoded = pieces.map((piece): Piece => {
    if (piece.from !== "data") {
      outline += piece.from === "env" ? SECRET : piece.text;
      return piece;
    }
    const inHost = !isPastHost(outline);
    hostFromData ||= inHost;
    // Data at the very start is a whole address, which the operator must allow.
    if (outline === "") {
      outline = piece.text;
      return piece;
    }
    const escaped = encodeURIComponent(piece.text.toWellFormed());
    const text = inHost ? escaped.replaceAll("%3A", ":") : escaped;
    outline += DATA + text;
    return { from: "data", text };
  });
  refuseDotSegments(outline);
  return { pieces: encoded, hostFromData };
}

/** URL parsers resolve `..` even when it is percent-encoded, so there is no safe way to send it. */
function refuseDotSegments(outline: string): void {
  for (const segment of outline.replace(/[?#].*/s, "").split("/")) {
    const text = segment.replaceAll(DATA, "");
    if (text !== segment && /^(\.|%2e){1,2}$/i.test(text)) {
      throw agentError(
        "invalid_message",
        `"${text}" from data cannot be a segment of a URL's path: it would lead to another path`,
        "Check the value before the request, or send it in the query or the body.",
      );
    }
  }
}
