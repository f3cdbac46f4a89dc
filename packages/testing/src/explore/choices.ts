/** What can be chosen wherever a run waits for the outside: the plain step, and the others. */
import { type Activation, type Node, outwards, replyType, type Tool } from "@ain/runtime/engine";
import { constantValue, errorCatalogue, isRecord, type Json, type Type } from "@ain/spec/model";
import { STAGED } from "../virtual/outcome.js";
import { mayBeKilled, modelRequestOf, portsFor, type Request, toolsFor } from "../virtual/request.js";
import type { Step } from "../virtual/step.js";
import type { Subject } from "../virtual/subject.js";
import type { Values } from "./values.js";

export interface Choice {
  /** Tells apart the places in a flow that have the same steps to choose from. */
  readonly site: string;
  /** One visit to that site. */
  readonly id: string;
  /** Who answers, for a report. */
  readonly who: string;
  plain(): Step | "mock";
  others(): Step[];
  /** The type of the value in one of its steps, if that has one. */
  typeOf(step: Step): Type | undefined;
}

/** The value of an answer, or the input of a tool call. */
export function valueIn(step: Step): Json {
  return ("call" in step ? Object.values(step.call)[0] : "value" in step ? step.value : null) as Json;
}

export function withValue(step: Step, value: Json): Step {
  return "call" in step ? { call: { [toolIn(step)]: value } } : { ...step, value };
}

function toolIn(step: Step): string {
  return "call" in step ? (Object.keys(step.call)[0] as string) : "";
}

const modelCodes = ["context_exceeded", "model_not_found"];
const successes: Readonly<Record<string, number>> = { http: 200, shell: 0 };

/** What a scope round an agent, or the agent after it, declares of an answer that has no type of its own. */
function expectedOf({ parent, wires }: Node, port: string): Type | undefined {
  if (parent) {
    const stated = parent.resolved.portTypes.find(({ name }) => name === port);
    return parent.behaviour.transparent ? (stated?.type ?? expectedOf(parent, port)) : undefined;
  }
  const { input, callee, spec } = wires.get(port)?.to.node?.resolved ?? {};
  if (input !== undefined) return input;
  if (callee?.is === "flow") return callee.flow.spec.in?.type;
  return callee?.is === "effect" && !spec?.args ? callee.effect.declared?.in : undefined;
}

/** Silence is worth a run only where something would come of it. */
function hasDeadline({ activation, effect }: Request): boolean {
  const isTimed = ({ node }: Activation): boolean =>
    node.resolved.builtin === "timeout" ||
    node.resolved.builtin === "race" ||
    (node.limits?.timeMs ?? node.flow.limits.timeMs) !== undefined;
  return effect?.timer !== undefined || [...outwards(activation)].some(isTimed);
}

export class RequestChoice implements Choice {
  readonly site: string;
  readonly id: string;
  readonly who: string;
  private readonly ports: readonly string[];
  private readonly reply: Type | undefined;
  private readonly tools: readonly Tool[];
  private readonly mustCall: boolean;
  private readonly hasDeadline: boolean;

  /** It reads all that the run may change afterwards. */
  constructor(
    private readonly subject: Subject,
    private readonly values: Values,
    private readonly request: Request,
  ) {
    const { activation, of, name, isAgents, id } = request;
    const { node, token } = activation;
    const toolChoice = of === "model" ? modelRequestOf(request).tool_choice : undefined;
    this.ports = portsFor(request);
    this.reply = node.channel && isAgents ? replyType(activation) : undefined;
    this.mustCall = toolChoice === "required" || typeof toolChoice === "object";
    this.tools = toolsFor(request).filter(({ offer }) =>
      typeof toolChoice === "object" ? offer.name === toolChoice.tool : toolChoice !== "none",
    );
    this.hasDeadline = hasDeadline(request);
    const turn = node.channel ? (token.conversation?.state ?? 0) : "";
    this.site = [node.key, of, name, turn, this.mustCall && this.tools.length].join(" ");
    this.id = `${this.site} ${id}`;
    this.who = isAgents ? subject.nameOf(node) : of === "approval" ? `the approval of ${name}` : name;
  }

  plain(): Step | "mock" {
    const { of, activation } = this.request;
    if (of === "approval") return { approved: true };
    if (this.mustCall) return this.calling(this.tools[0] as Tool);
    const loops = (port: string): boolean => activation.node.wires.get(port)?.max !== undefined;
    const port = this.ports.find((each) => !loops(each)) ?? (this.ports[0] as string);
    return this.portType(port) === undefined ? "mock" : this.answering(port);
  }

  others(): Step[] {
    const { of, activation } = this.request;
    const silence = this.hasDeadline ? [{ silent: true } as const] : [];
    if (of === "approval") return [{ approved: false }, ...silence];
    const ports = this.mustCall ? [] : this.ports.filter((port) => this.portType(port) !== undefined);
    const steps = [
      ...ports.map((port) => this.answering(port)),
      ...this.tools.map((tool) => this.calling(tool)),
    ];
    const hasOwnBudget = [...outwards(activation)].some(({ node }) => node.limits);
    const usage = { input_tokens: Number.MAX_SAFE_INTEGER, output_tokens: Number.MAX_SAFE_INTEGER };
    return [
      ...steps,
      ...(of === "model" && hasOwnBudget ? steps.map((step) => ({ ...step, usage })) : []),
      ...(mayBeKilled(this.request) ? [{ port: "killed", value: { stdout: "", stderr: "" } }] : []),
      ...silence,
      ...this.failures(),
    ];
  }

  private failures(): Step[] {
    const { of } = this.request;
    if (of === "person") return [];
    const ways = { kind: ["error"], model: ["error", "outage", "refusal"] }[of as string] ?? [
      "error",
      "outage",
    ];
    return [...ways.map((fail) => ({ fail }) as Step), ...this.awaitedFailures()];
  }

  /** Those with a code that a `supervise` round it lists, or a code or message that the flow looks for. */
  private awaitedFailures(): Step[] {
    const { activation, effect, of } = this.request;
    const scopes = [...outwards(activation)].filter(({ node }) => node.resolved.builtin === "supervise");
    if (scopes.length === 0) return [];
    const listed = scopes.flatMap(({ node }) => constantValue(node.spec.args?.on, this.subject.program.spec));
    const isUsersCode = !effect || effect.via === "host" || effect.via === "module";
    const mayRaise = (code: string): boolean =>
      of === "model" ? modelCodes.includes(code) : isUsersCode && !Object.hasOwn(errorCatalogue, code);
    const codes = [...listed.filter((code) => typeof code === "string"), ...this.values.textsFor("code")];
    return [
      ...codes.filter(mayRaise).map((code) => ({ fail: "error", code }) as const),
      ...this.values
        .textsFor("message")
        .map((text) => ({ fail: "error", message: `${text}, ${STAGED}` }) as const),
    ];
  }

  typeOf(step: Step): Type | undefined {
    if ("call" in step) return this.inputType(toolIn(step));
    return "value" in step && step.port !== "killed" ? this.portType(step.port as string) : undefined;
  }

  /** Undefined where the flow does not read the value, so that a mock's will do. */
  private portType(port: string): Type | undefined {
    const { of, name, isAgents, activation, effect } = this.request;
    const { program, analysis } = this.subject;
    const { node } = activation;
    if (!isAgents) return node.tool ? undefined : program.resolved.effects.get(name)?.declared?.out;
    if (this.reply) return this.reply;
    if (of === "model" && node.resolved.builtin !== "llm") return "string";
    if (effect?.via === "embed") return undefined;
    const own = analysis.agent(node.spec)?.ports.find((each) => each.name === port)?.type ?? "any";
    return own === "any" ? (expectedOf(node, port) ?? own) : own;
  }

  private answering(port: string): Step {
    const { id, effect, name } = this.request;
    const plain = (type: Type): Json => this.values.plain(type, `${id} ${port}`);
    const value = plain(this.portType(port) as Type);
    if (!effect || !isRecord(value)) return { port, value };
    // An agent's own `out` may name fewer fields than its effect's.
    const declared = this.subject.program.resolved.effects.get(name)?.declared?.out;
    const status = Object(effect.request).expect ? undefined : successes[effect.via];
    const whole = declared === undefined ? {} : plain(declared);
    return {
      port,
      value: { ...(isRecord(whole) && whole), ...value, ...(status !== undefined && { status }) },
    };
  }

  /** Without the fields that the flow binds. An MCP server's tool takes any record. */
  private inputType(name: string): Type {
    const { program } = this.subject;
    const { effect, bound, mcpTool } = this.tools.find(({ offer }) => offer.name === name) as Tool;
    const callee = program.resolved.tool(effect);
    const declared =
      callee.is === "flow"
        ? callee.flow.spec.in?.type
        : callee.is === "kind"
          ? callee.kind.in
          : program.operation(effect).input;
    const type = program.types.resolve((mcpTool === undefined && declared) || "any");
    if (type === "any") return { fields: [] };
    if (typeof type === "string" || !("fields" in type) || Object.keys(bound).length === 0) return type;
    return { ...type, fields: type.fields.filter((field) => !Object.hasOwn(bound, field.name)) };
  }

  private calling({ offer: { name } }: Tool): Step {
    return { call: { [name]: this.values.plain(this.inputType(name), `${this.request.id} ${name}`) } };
  }
}

export function inputChoice(type: Type, values: Values): Choice {
  return {
    site: "input",
    id: "input",
    who: "input",
    plain: () => ({ value: values.plain(type, "input") }),
    others: () => [],
    typeOf: () => type,
  };
}
