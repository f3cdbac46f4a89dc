import { limits } from "../limits.js";
import type { Json } from "./json.js";
import { SIZE_OF_A_VALUE, seal, ValueError } from "./seal.js";

/** Below this length, text is cheap to parse whatever it holds, and `seal` can name the path of a fault. */
const SHORT = 1024 * 1024;

/** JSON text as a message. It throws a `SyntaxError` or a `ValueError`. */
export function parseMessage(text: string, root: string): Json {
  if (text.length > SHORT) refuseHuge(text, root);
  return seal(JSON.parse(text), root);
}

/** Parsing takes up to forty bytes for each character, so text that cannot fit is refused first. */
function refuseHuge(text: string, root: string): void {
  let [depth, commas, containers] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (character === ",") commas++;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") {
      containers++;
      if (++depth > limits.messageDepth)
        throw new ValueError(`${root} is nested more than ${limits.messageDepth} deep`);
    }
  }
  if (Math.max(commas, containers) * SIZE_OF_A_VALUE > limits.messageSize)
    throw new ValueError(`${root} passes the size limit of ${limits.messageSize} characters`);
}
