import type { Readable } from "node:stream";
import {
  type EffectCall,
  type EffectFailure,
  isRecord,
  limits,
  type ShellRequest,
  type Success,
} from "@ain/spec/model";
import { isHarmless } from "../descriptors/shell.js";
import { Failure } from "../failure.js";
import type { CallContext, OutsideOptions } from "../outside.js";
import { requireGrant } from "../permissions/grants.js";
import { parseExact, responseLimit } from "../response-body.js";
import { scrubberFor, withSecrets } from "../secrets/resolve.js";
import { effectDefaults, timerDelay } from "../settings.js";
import { type ProcessGroup, startGroup } from "./group.js";

type Finished = { readonly status: number; readonly stdout: string; readonly stderr: string };
type Killed = { readonly killed: true; readonly stdout: string; readonly stderr: string };

const timeoutFix =
  "Raise its `timeout`, or give the port `killed` of a `shell` an edge, to go on with what it printed.";

async function finish(
  group: ProcessGroup,
  label: string,
  { timeout: timeoutMs = effectDefaults.shellTimeoutMs, killed }: ShellRequest,
  signal: AbortSignal,
  repeatable: boolean,
): Promise<Finished | Killed> {
  let failure: Failure | undefined;
  // A command that is cut short may have done any part of its work. It does no more, so nothing is left in doubt.
  const stop = (reason: string, facts?: Partial<EffectFailure>): void => {
    failure ??= new Failure("effect_failed", `${label} was ended: ${reason}`, {
      delivery: "answered",
      ...facts,
    });
    group.kill();
  };
  let size = 0;
  const collect = (stream: Readable): Buffer[] => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > limits.responseBytes) stop(`its output passed ${responseLimit}`);
      else chunks.push(chunk);
    });
    return chunks;
  };
  const [stdout, stderr] = [collect(group.stdout), collect(group.stderr)];
  const cancel = (): void => stop("it was cancelled", { delivery: "unknown" });
  let stopping: Promise<void> | undefined;
  const timer = setTimeout(() => {
    if (killed) stopping = group.stop();
    else
      stop(`it passed its timeout of ${timeoutMs} ms`, {
        fix: timeoutFix,
        ...(repeatable && { transient: true }),
      });
  }, timerDelay(timeoutMs));
  signal.addEventListener("abort", cancel);
  group.stdin.end();
  if (signal.aborted) cancel();
  const status = await group.status;
  clearTimeout(timer);
  signal.removeEventListener("abort", cancel);
  await stopping;
  if (failure) throw failure;
  const printed = { stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
  return stopping ? { killed: true, ...printed } : { status, ...printed };
}

export async function runCommand(
  call: EffectCall,
  { signal }: CallContext,
  options: OutsideOptions,
): Promise<Success> {
  const request = call.request as unknown as ShellRequest;
  const label = JSON.stringify(request.cmd);
  const { cmd, args, cwd, expect } = withSecrets(request, options);
  if (!isHarmless(cmd))
    requireGrant({ flag: "--allow-shell", value: cmd }, `the flow runs ${label}`, options);
  const finished = await finish(
    await startGroup({ command: cmd, args, cwd }, options),
    label,
    request,
    signal,
    call.repeatable,
  );
  if ("killed" in finished) {
    const scrubber = scrubberFor(options);
    const [stdout, stderr] = [scrubber.cutText(finished.stdout), scrubber.cutText(finished.stderr)];
    return { value: { killed: true, stdout, stderr } };
  }
  if (!expect) return { value: finished };
  const { status, stdout, stderr } = finished;
  if (status !== 0) {
    const message = `${label} exited with status ${status}: ${stderr || stdout || "it printed nothing"}`;
    throw new Failure("effect_failed", message, { delivery: "answered" });
  }
  const output = expect === "text" ? stdout : parseExact(stdout, "stdout", label);
  return {
    value: request.killed && isRecord(output) && "killed" in output ? { killed: false, output } : output,
  };
}
