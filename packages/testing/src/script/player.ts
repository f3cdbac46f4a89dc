/** Gives each call the next step of its script, and keeps count. */

import { splitToolName } from "@ain/check/resolve";
import { createOutside } from "@ain/effects";
import type { Kind, RunOptions } from "@ain/runtime";
import type { Run } from "@ain/runtime/engine";
import { FlowFiles } from "@ain/runtime/host";
import { fieldOf, type Json, linkedFilesOf, preview, type RunResult, ValueError } from "@ain/spec/model";
import type { Request } from "../virtual/request.js";
import type { Responder } from "../virtual/run.js";
import { type Step, StepError } from "../virtual/step.js";
import type { Subject } from "../virtual/subject.js";
import { callOf } from "./call.js";
import { nameProblem, sections } from "./names.js";
import type { Call, Script, Scripts } from "./types.js";

/** The script and the run disagree, or a port was never taken. */
export class ScriptError extends Error {
  override readonly name = "ScriptError";
}

export interface PlayerOptions extends Scripts, Pick<RunOptions, "kinds" | "ask" | "baseDir" | "mock"> {}

interface Track {
  /** `agents.triage` */
  readonly name: string;
  readonly steps: readonly Step[] | ((call: Call) => Step);
  used: number;
}

export class Player implements Responder {
  readonly calls: Call[] = [];
  private readonly tracks = new Map<string, Track>();

  constructor(
    private readonly subject: Subject,
    private readonly options: PlayerOptions,
  ) {
    for (const section of sections) {
      for (const [key, script] of Object.entries<Script<Step> | undefined>(options[section] ?? {})) {
        const problem = nameProblem(subject, section, key);
        if (problem) throw new ScriptError(problem);
        if (script === undefined) continue;
        const name = `${section}.${key}`;
        this.tracks.set(name, {
          name,
          steps: typeof script === "function" ? script : [script].flat(),
          used: 0,
        });
      }
    }
  }

  /** The MCP tools that it has a script for. */
  get mcpTools(): string[] {
    return Object.keys(this.options.effects ?? {}).filter((name) => name.includes("."));
  }

  /** The names that could script a request, the most particular first. */
  private namesFor({ of, name, isAgents, activation }: Request): string[] {
    const own = isAgents ? [`agents.${this.subject.nameOf(activation.node)}`] : [];
    if (of === "kind") return own;
    const section = of === "approval" ? "approvals" : "effects";
    return [...own, `${section}.${name}`, `${section}.${splitToolName(name).effect}`];
  }

  private trackFor(request: Request): Track | undefined {
    return this.namesFor(request).flatMap((name) => this.tracks.get(name) ?? [])[0];
  }

  respond(request: Request, run: Run): ReturnType<Responder["respond"]> {
    const track = this.trackFor(request);
    const kind = !track && request.of === "kind" && this.codeFor(request);
    if (kind) return kind;
    const call = callOf(this.subject, run, request);
    this.calls.push(call);
    if (!track) return this.unscripted(request, call);
    const { steps } = track;
    const step = typeof steps === "function" ? steps(call) : steps[track.used];
    if (typeof steps !== "function" && track.used >= steps.length)
      throw new ScriptError(
        `The script \`${track.name}\` ran out after ${stepCount(steps.length)}. ${told(call)}`,
      );
    track.used++;
    if (typeof step !== "object" || step === null || "then" in step)
      throw new StepError("it must be a record such as `{ value }`, and no promise");
    return step;
  }

  /** A net is pure, so it runs unless it has a script. A kind runs only if the test passes its code. */
  private codeFor({ name, activation }: Request): Kind | undefined {
    if (activation.node.resolved.builtin !== "net") return fieldOf(this.options.kinds, name);
    return new FlowFiles(linkedFilesOf(this.subject.program.spec), this.options, createOutside({})).netKind;
  }

  /** No mock speaks for a person, since it would approve whatever the test forgot. */
  private unscripted(request: Request, call: Call): "ask" | "mock" {
    const isPerson = request.effect?.via === "human";
    if (isPerson && this.options.ask) return "ask";
    if (!isPerson && request.effect && this.options.mock) return "mock";
    const code = request.of === "kind" ? `, or pass its code as \`kinds.${request.name}\`` : "";
    throw new ScriptError(
      `Nothing scripts this call. Add \`${this.namesFor(request)[0]}\`${code}. ${told(call)}`,
    );
  }

  blame(error: unknown, request: Request): unknown {
    const track = this.trackFor(request);
    if (!track || !(error instanceof StepError || error instanceof ValueError)) return error;
    return new ScriptError(
      `Step ${track.used} of the script \`${track.name}\` does not fit: ${error.message}`,
    );
  }

  assertUsedUp({ status, error }: RunResult): void {
    const left = [...this.tracks.values()].flatMap(({ name, steps, used }) =>
      typeof steps === "function" || used === steps.length
        ? []
        : `\`${name}\` has ${stepCount(steps.length - used)} left over, from ${preview(steps[used] as unknown as Json)}`,
    );
    if (left.length === 0) return;
    const why = error ? `, with ${error.code}: ${error.message}` : "";
    throw new ScriptError(`The script ${left.join(", and ")}. The run's status is ${status}${why}.`);
  }
}

function stepCount(count: number): string {
  return `${count} step${count === 1 ? "" : "s"}`;
}

function told({ of, agent, name, prompt, input, msg, results }: Call): string {
  const asked = {
    model: `asks its model ${preview(prompt, 300)}${results.length > 0 ? `, with the results ${preview(results, 300)}` : ""}`,
    person: `asks a person ${preview(prompt, 300)}`,
    approval: `asks whether \`${name}\` may be called with ${preview(input, 300)}`,
    effect: `calls \`${name}\` with ${preview(input, 300)}`,
    kind: `runs \`${name}\` on ${preview(msg, 300)}`,
  }[of];
  return `Agent \`${agent}\` ${asked}.`;
}
