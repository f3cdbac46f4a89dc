/**
 * Interaction nets on Node: `checkNetFile` reads one, `runNet` reduces it on threads, and `applyNet` does both
 * for a message, as the flow kind `net(file)` does.
 */
import { ainError, type Json } from "@ain/spec/model";
import { decode } from "./machine/decode.js";
import { loadNet } from "./net-file.js";
import { type RunNetOptions, reduceAndRead } from "./threads/run-net.js";

export { checkNetFile, loadNet, type NetFile } from "./net-file.js";
export { type RunNetOptions, runNet } from "./threads/run-net.js";

export type ApplyOptions = Omit<RunNetOptions, "message"> & {
  /** The text of the file, which is then not read. */
  readonly source?: string | undefined;
};

/**
 * What the first port of the file's `net main` holds in the end, when the other ports are given the message.
 * It fails with `net_failed`, `invalid_message`, `check_failed` or an error about the file; or, once
 * cancelled, with the signal's reason.
 */
export async function applyNet(
  path: string,
  message: Json,
  { source, ...options }: ApplyOptions = {},
): Promise<Json> {
  const program = loadNet(path, source);
  if (program.ports.length === 0) {
    throw ainError("net_failed", `${path}: \`net main\` has no port for a result`, {
      fix: "Write `net main(result, message)`.",
    });
  }
  return reduceAndRead(program, { ...options, message }, ({ heap, ports }) => {
    const decoded = decode(heap, program, ports[0]?.wire ?? 0);
    if ("value" in decoded) return decoded.value;
    throw ainError("net_failed", `${path}: the normal form is not JSON: ${decoded.problem}`, {
      fix: "Make the result of integers and cells. `ain net run` with the same input shows what it is now.",
    });
  });
}
