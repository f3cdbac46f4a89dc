import { type Json, limits, seal, ValueError } from "@ain/spec/model";
import { Failure, messageOf } from "./failure.js";

export const responseLimit = `the limit of ${limits.responseBytes / 2 ** 20} MiB`;

/** JSON in which no number was rounded, or a failure that names the field. `root` names the text. */
export function parseExact(text: string, root: string, source: string): Json {
  try {
    return seal(JSON.parse(text.replace(/^\ufeff/, "")), root);
  } catch (error) {
    // A syntax error quotes a few characters of the text, and those could be part of a secret.
    const problem = error instanceof ValueError ? messageOf(error) : `its ${root} is not JSON: ${text}`;
    throw new Failure("effect_failed", `${source}: ${problem}`, {
      delivery: "answered",
      fix: "Declare `out string` to get the text untouched.",
    });
  }
}

export function tryParse(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
