/** What a server's refusal tells about its model, so that the same question can be put in a way that it takes. */

import type { Prompt, Question } from "../request/prompt.js";
import { efforts, type ProtocolName, type Traits } from "../request/traits.js";
import { ProviderError, saysFullWindow, saysNeverFits } from "./errors.js";

export interface Correction {
  readonly change: Partial<Traits>;
  /** It says something of this conversation only, and not of the model. */
  readonly passing?: boolean;
}

interface Refused {
  readonly error: ProviderError;
  /** The error's message and the field that it names. */
  readonly words: string;
  readonly prompt: Prompt;
  readonly question: Question;
}

type Rule = (refused: Refused) => Correction | false | undefined;

const when =
  (pattern: RegExp, change: Partial<Traits>): Rule =>
  ({ words }) =>
    pattern.test(words) && { change };

const leastOutput = 256;
const mostRefusedSchemas = 100;
const limitField = /max_?(completion_|output_?|new_)?tokens/i;

const protocol: Rule = ({ error, words, question, prompt: { traits } }) => {
  const field = question.request.tools?.length ? "protocolWithTools" : "protocol";
  if (traits[field] === "chat")
    return /v1\/responses|Responses API/i.test(words) && { change: { [field]: "responses" } };
  // Many gateways have only Chat Completions.
  const lacksPath = [404, 405, 501].includes(error.status) && !/model/i.test(error.body);
  return traits[field] === "responses" && lacksPath && { change: { [field]: "chat" } };
};

/** Some servers want the input and the output limit to fit the window together, and name the limit if they do not. */
const overfills = ({ error, words, prompt }: Refused): boolean =>
  // OpenAI and Groq hold a request to a minute's allowance of tokens in the same way.
  saysNeverFits(error) || (saysFullWindow(error) && new RegExp(`\\b${prompt.outputTokens}\\b`).test(words));

const window: Rule = (refused) => {
  const named = /(?:context length (?:is|of)|max_model_len=|Limit|<=|\d >) ?(\d+)/.exec(refused.words)?.[1];
  return overfills(refused) && named !== undefined && { change: { window: Number(named) } };
};

const lessOutput: Rule = (refused) => {
  const mostOutput = Math.floor(refused.prompt.outputTokens / 2);
  return overfills(refused) && mostOutput >= leastOutput && { change: { mostOutput }, passing: true };
};

const outputCap: Rule = (refused) => {
  const { words, prompt } = refused;
  if (!limitField.test(words) || overfills(refused)) return undefined;
  const numbers = (words.match(/(?<![\w.-])\d+\b/g) ?? []).map(Number);
  const cap = Math.max(...numbers.filter((each) => each >= 2 * leastOutput && each < prompt.outputTokens));
  // OpenRouter names what the account can still afford.
  return (
    cap > 0 && {
      change: { mostOutput: /exclusive/.test(words) ? cap - 1 : cap },
      passing: refused.error.status === 402,
    }
  );
};

const effort: Rule = ({ words, prompt }) => {
  if (!/reasoning[_. ]?effort|\beffort|\bthinking|'reasoning/i.test(words)) return undefined;
  const listed = /(?:supported values|one of|should be|valid (?:values|levels))(.*)/is
    .exec(words)?.[1]
    ?.match(/\w+/g);
  const taken = listed
    ? efforts.filter((each) => listed.includes(each))
    : prompt.effort === "none"
      ? prompt.traits.efforts
      : [];
  return { change: { efforts: taken.filter((each) => each !== prompt.effort) } };
};

const aboutFormat =
  /response_?format|json_schema|json_object|output_(config|format)|text\.format|structured.output|json mode|mime type/i;
const aboutOneSchema =
  /invalid (json )?schema|too (many|complex|large|deep)|recursi|\$ref|in context|grammar|schema conversion|\bstates\b/i;

const format: Rule = ({ words, prompt, question }) => {
  const { format: sent, traits } = prompt;
  if (!sent || /schema for function|tools\W+\d/.test(words)) return undefined;
  if (aboutFormat.test(words) && !aboutOneSchema.test(words)) {
    // The server may take a format, only not beside tools.
    if (prompt.tools.length > 0) return { change: { firstParty: false } };
    return { change: { format: sent === "json" || traits.protocol === "messages" ? "none" : "json" } };
  }
  const refusedSchemas = [
    ...traits.refusedSchemas.slice(-mostRefusedSchemas),
    JSON.stringify(question.request.schema),
  ];
  return /schema|grammar/i.test(words) && { change: { refusedSchemas } };
};

/** Reasoning is bound to its key and to all that came before it, and either may have changed since. */
const staleReasoning: Rule = ({ words }) =>
  /signature|different conversation|encrypted.content|`(redacted_)?thinking` block|type 'reasoning'|'reasoning' item/i.test(
    words,
  ) && {
    change: { returnsReasoning: "never" },
    passing: true,
  };

const ignores = {
  choice: "llama.cpp ignores a named tool",
  format: "llama.cpp ignores a format in this protocol",
};

/** llama.cpp accepts two things that it does not obey. It names itself before any output, so the call can start over. */
export function refuseIgnored(
  software: unknown,
  { toolChoice, format }: Prompt,
  protocol: ProtocolName,
): void {
  if (software !== "llama.cpp") return;
  if (typeof toolChoice === "object") throw new ProviderError(501, ignores.choice);
  if (format && protocol !== "chat") throw new ProviderError(501, ignores.format);
}

/** In the order in which they are tried. */
const rules: readonly Rule[] = [
  when(new RegExp(ignores.choice), { namesTools: false }),
  when(new RegExp(ignores.format), { format: "tool", firstParty: false }),
  protocol,
  window,
  lessOutput,
  outputCap,
  when(/max_tokens.*max_completion_tokens/s, { limitField: "max_completion_tokens" }),
  when(/max_completion_tokens/, { limitField: "max_tokens" }),
  // A value out of range is the flow's mistake.
  when(/^(?!.*(between|range|than|minimum|maximum|at most)).*temperature/is, { temperature: "never" }),
  when(/stream_options|include_usage/, { asksForUsage: false }),
  when(/reasoning_content.*(passed back|missing|required)|missing.*reasoning_content/is, {
    returnsReasoning: "always",
  }),
  when(/messages.*(reasoning|extra_content)|reasoning_content|extra_content/is, {
    returnsReasoning: "never",
  }),
  staleReasoning,
  when(
    /role .?user.? after role .?tool|roles must alternate|toolConfig\b.*must be|(must define|without) .?tools/is,
    {
      strictTurns: true,
    },
  ),
  when(/call.?id\b.*(length|too long|must be)|(too long|length).*call.?id\b|tool_calls\[\d+\]\.id/is, {
    shortCallIds: true,
  }),
  ({ words, prompt }) =>
    /tool.choice/i.test(words) && typeof prompt.toolChoice === "object" && { change: { namesTools: false } },
  when(/tool.choice|forced tool|function.calling.mode/i, { forcesTools: false }),
  effort,
  ({ words, prompt }) =>
    /cache_control/.test(words) && {
      change: { cacheMark: prompt.traits.cacheMark === "request" ? "block" : "none" },
    },
  format,
  when(/schema|parameters|grammar|function_declarations/i, { toolSchemas: "basic" }),
];

const rulesByStatus = new Map([
  ...[400, 404, 405, 413, 422, 500, 501].map((status) => [status, rules] as const),
  [402, [outputCap]],
  [429, [window, lessOutput]],
]);

/** The changes that might get the question past this refusal, likeliest first. */
export function correctionsFor(error: ProviderError, prompt: Prompt, question: Question): Correction[] {
  const words = `${error.message} ${/"(?:param|raw)":\s*"(.*?)(?<!\\)"/.exec(error.body)?.[1] ?? ""}`;
  return (rulesByStatus.get(error.status) ?? []).flatMap(
    (rule) => rule({ error, words, prompt, question }) || [],
  );
}
