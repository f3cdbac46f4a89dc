import { createReadStream } from "node:fs";
import { ainError, CodedError, limits } from "@ain/spec/model";
import { decoderFor, readError } from "@ain/spec/text-file";

function notText(path: string, sign = ""): CodedError {
  return ainError("invalid_input", `${path} is not UTF-8 text, nor UTF-16 with a byte order mark${sign}`, {
    fix: 'Save it as UTF-8: in a spreadsheet, as "CSV UTF-8".',
  });
}

/** A file's text in chunks, with every line ending as `\n`. */
export async function* textOf(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let followsReturn = false;
  try {
    for await (const bytes of createReadStream(path)) {
      decoder ??= decoderFor(bytes);
      const text: string = decoder.decode(bytes, { stream: true });
      if (text.includes("\0")) throw notText(path, ": it holds a NUL character");
      yield (followsReturn && text.startsWith("\n") ? text.slice(1) : text).replace(/\r\n?/g, "\n");
      followsReturn = text.endsWith("\r");
    }
    decoder?.decode();
  } catch (error) {
    if (error instanceof CodedError) throw error;
    throw error instanceof TypeError ? notText(path) : readError(error, path);
  }
}

/** The lines of a text in groups. The last group is what follows the last newline, which may be nothing. */
export async function* linesOf(chunks: AsyncIterable<string>, path: string): AsyncGenerator<string[]> {
  let rest = "";
  for await (const chunk of chunks) {
    const lines = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    // Escapes make JSON text longer than its value.
    if (rest.length > 6 * limits.messageSize) {
      throw ainError(
        "invalid_input",
        `a line of ${path} passes the limit of ${limits.messageSize} characters`,
      );
    }
    if (lines.length > 0) yield lines;
  }
  yield [rest];
}
