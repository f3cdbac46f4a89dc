import { createReadStream } from "node:fs";
import { ainError, CodedError, type Json, limits, seal, ValueError } from "@ain/spec/model";
import { readError } from "./file-error.js";

/** The text of a file, or of stdin for `-`: UTF-8, or UTF-16 with its byte order mark. */
export async function readText(path: string): Promise<string> {
  const name = path === "-" ? "stdin" : path;
  const bytes = await readBytes(path, name);
  const { getBOMEncoding } = await import("@exodus/bytes/encoding-lite.js");
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw ainError("invalid_input", `${name} is not UTF-8 text`, { fix: "Save it as UTF-8." });
  }
}

async function readBytes(path: string, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      // A character takes up to three bytes.
      if (size > 3 * limits.messageSize) {
        throw ainError("invalid_input", `${name} passes the limit of ${limits.messageSize} characters`);
      }
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof CodedError ? error : readError(error, name);
  }
  return Buffer.concat(chunks);
}

/** The value of an option that takes JSON, `@FILE` or `-`. `root` names it in errors: `input`, say. */
export async function readJsonOption(given: string, root: string): Promise<Json> {
  const path = given === "-" ? given : /^@(.+)$/s.exec(given)?.[1];
  const text = path === undefined ? given : await readText(path);
  try {
    return seal(JSON.parse(text), root);
  } catch (error) {
    if (error instanceof ValueError) throw ainError("invalid_input", error.message);
    const cause = text.trim() === "" ? "it is empty" : (error as Error).message;
    throw ainError("invalid_input", `the ${root} is not JSON: ${cause}`, {
      fix: `Give JSON, such as '{"n":1}' or '"some text"', or name a file that holds it as @FILE.`,
    });
  }
}
