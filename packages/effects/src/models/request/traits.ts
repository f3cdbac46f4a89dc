/** What a model takes at a server, as far as its name and address tell. `refusals.ts` corrects this. */
import type { Reasoning } from "@ain/spec/model";
import type { SchemaRules } from "../schemas/answer-schema.js";
import type { ToolSchemaForm } from "../schemas/tool-schema.js";

export const protocolNames = ["chat", "responses", "messages"] as const;

export type ProtocolName = (typeof protocolNames)[number];

/** In rising order. */
export const efforts = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

export type Effort = (typeof efforts)[number];

export interface Traits {
  readonly protocol: ProtocolName;
  readonly protocolWithTools: ProtocolName;
  readonly limitField: "max_tokens" | "max_completion_tokens";
  readonly mostOutput: number;
  /** Known only for a server that wants the input and the output limit to fit in it together. */
  readonly window?: number;
  readonly temperature: "always" | "unless told to think" | "at effort none" | "never";
  /** None, for a model that takes no such setting. */
  readonly efforts: readonly Effort[];
  /** Claude before 4.6 is given a number of tokens to think in. */
  readonly thinksByBudget: boolean;
  /** The type of `thinking` that stands for the effort `none`. */
  readonly thinkingOff: "disabled" | "between_tools";
  readonly forcesTools: boolean;
  /** Otherwise a tool is forced by offering it alone. */
  readonly namesTools: boolean;
  /** Some servers take only short ids for tool calls, and after a fallback the history has another's. */
  readonly shortCallIds: boolean;
  /** It refuses a user's turn straight after a tool's result, or past tool calls in a request that has no tools. */
  readonly strictTurns: boolean;
  /** How an answer's type can be stated outside the prompt. */
  readonly format: "schema" | "tool" | "json" | "none";
  readonly schemaRules: SchemaRules;
  /** As JSON text. */
  readonly refusedSchemas: readonly string[];
  /**
   * The model's maker serves it, shows it the schema, and lets it call tools first. Elsewhere a schema may be
   * ignored, or be a grammar that the model never sees and that leaves no way to call a tool.
   */
  readonly firstParty: boolean;
  readonly toolSchemas: ToolSchemaForm;
  readonly asksForUsage: boolean;
  /** `always` is for a server that wants reasoning even on turns that another model wrote. */
  readonly returnsReasoning: "as sent" | "always" | "never";
  /** Where a request says that it is to be cached. Other providers cache unasked. */
  readonly cacheMark: "request" | "block" | "none";
}

const usual: Traits = {
  protocol: "chat",
  protocolWithTools: "chat",
  // Ollama ignores the newer name. A refusal can be learnt from, while an ignored limit breaks the budget.
  limitField: "max_tokens",
  mostOutput: Infinity,
  temperature: "always",
  efforts: ["none", "low", "medium", "high"],
  thinksByBudget: true,
  thinkingOff: "disabled",
  forcesTools: true,
  namesTools: true,
  shortCallIds: false,
  strictTurns: false,
  format: "schema",
  schemaRules: "openai",
  refusedSchemas: [],
  firstParty: false,
  toolSchemas: "full",
  asksForUsage: true,
  returnsReasoning: "as sent",
  cacheMark: "none",
};

const basicEfforts = ["low", "medium", "high"] as const;

function gptEfforts(name: string, version: number): readonly Effort[] {
  if (version < 5.1) return version < 5 ? basicEfforts : ["minimal", ...basicEfforts];
  const hasNone = version < 6 || /^gpt-(6-(sol|luna)|6\.1-terra)/.test(name);
  return efforts.filter(
    (effort) =>
      ({ none: hasNone, minimal: false, xhigh: version >= 5.2, max: version >= 5.6 })[effort as string] ??
      true,
  );
}

function gptTraits(name: string, firstParty: boolean): Partial<Traits> {
  const version = Number(/^gpt-(\d(\.\d+)?)/.exec(name)?.[1] ?? 0);
  if (name.startsWith("gpt") && (version < 5 || name.startsWith("gpt-5-chat"))) {
    const mostOutput = version === 4.1 ? 32_768 : /4o|chat/.test(name) ? 16_384 : 4096;
    return { efforts: [], mostOutput };
  }
  const onlyResponses = /-(pro|codex|deep-research)\b/.test(name);
  return {
    protocol: onlyResponses ? "responses" : "chat",
    // Chat Completions drops reasoning between tool calls, and from 5.6 on refuses tools beside it.
    protocolWithTools: onlyResponses || firstParty || version >= 5.6 ? "responses" : "chat",
    limitField: "max_completion_tokens",
    temperature: version >= 5.1 && version < 6 ? "at effort none" : "never",
    efforts: gptEfforts(name, version),
  };
}

function claudeTraits(name: string): Partial<Traits> {
  const [, family = "", major = "9", minor = "0"] =
    /claude-(?:([a-z]+)-)?(\d)(?:[-.](\d)(?!\d))?/.exec(name) ?? [];
  const version = Number(`${major}.${minor}`);
  const large = family === "fable" || family === "mythos";
  const alwaysThinks = large || (family === "opus" && version >= 5.5);
  const levels = [...(alwaysThinks ? [] : ["none" as const]), ...basicEfforts, "max" as const];
  return {
    mostOutput: version >= 4.6 ? 128_000 : version >= 4.5 ? 64_000 : version >= 3.7 ? 32_000 : 4096,
    temperature: version >= 4.7 ? "never" : "unless told to think",
    efforts: version < 3.7 ? [] : levels,
    thinksByBudget: version < 4.6,
    thinkingOff: family === "sonnet" && version >= 5.5 ? "between_tools" : "disabled",
    forcesTools: family === "haiku" || version < (large ? 5.1 : 5.5),
    format: version < 4.1 ? "none" : "schema",
    schemaRules: "anthropic",
  };
}

function geminiTraits(name: string): Partial<Traits> {
  const levels = /^gemini-2\.5-flash/.test(name) ? usual.efforts : basicEfforts;
  return {
    efforts: /^gemini-(1|2\.0)/.test(name) ? [] : levels,
    schemaRules: "gemini",
    toolSchemas: "basic",
  };
}

/** `maker` is set if the server is that maker's own. A gateway puts the maker before the model's name. */
export function traitsOf(modelId: string, maker?: "openai" | "anthropic"): Traits {
  const name = modelId.replace(/^.*\/|^ft:/, "").toLowerCase();
  const firstParty = maker !== undefined;
  return {
    ...usual,
    firstParty,
    ...(maker === "openai" && { limitField: "max_completion_tokens" }),
    ...(/^(gpt-\d|o\d\b)/.test(name) && gptTraits(name, firstParty)),
    ...(name.includes("claude-") && claudeTraits(name)),
    ...(name.startsWith("gemini-") && geminiTraits(name)),
  };
}

/** The least that the model takes of what is at least as much, or else its most. */
export function nearestEffort(wanted: Reasoning | undefined, taken: readonly Effort[]): Effort | undefined {
  if (wanted === undefined) return undefined;
  return taken.find((effort) => efforts.indexOf(effort) >= efforts.indexOf(wanted)) ?? taken.at(-1);
}
