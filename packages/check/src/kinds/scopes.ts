import { defaults } from "@ain/spec/model";
import { list, record, type Shape, soleValue } from "../shapes/shape.js";
import { maxLength, union } from "../shapes/union.js";
import { type AnswerFacts, type BuiltinKind, recordOf } from "./kind.js";

const anyAnswer = ({ members }: AnswerFacts): Shape => union(members.map(({ answer }) => answer));

function countOr(shape: Shape | undefined, otherwise: number): number {
  const count = soleValue(shape);
  return typeof count === "number" ? count : otherwise;
}

export const par: BuiltinKind = {
  description: "Gives the message to all members at once, and answers with a record by their names.",
  example: "par { size = emit(value: len(msg))  loud = emit(value: upper(msg)) }",
  args: {},
  members: "named",
  ports: ["out"],
  answer: ({ members }) =>
    record(
      members.map(({ name, answer }) => [name, { shape: answer }]),
      true,
    ),
  effects: [],
};

export const race: BuiltinKind = {
  description: "Answers as the first member to succeed does, and cancels the rest.",
  example: 'race { fast = llm(model: "mock-fast")  strong = llm(model: "mock-strong") }',
  args: {
    need: { type: "int", min: 1, description: "Waits for this many, and lists them in order of finishing." },
  },
  members: "named",
  ports: ["out"],
  answer(facts) {
    const need = facts.args.get("need");
    return need ? list(anyAnswer(facts), countOr(need, facts.members.length)) : anyAnswer(facts);
  },
  effects: [],
};

export const map: BuiltinKind = {
  description: "Gives each item of a list to a fresh member, and answers with their answers in order.",
  example: "map(over: [msg, msg], concurrency: 4) { emit(value: upper(msg)) }",
  args: {
    over: {
      type: { list: "any" },
      fromMessage: { list: "any" },
      description: "The list. The message by default.",
    },
    concurrency: {
      type: "int",
      min: 1,
      description: `The most items at work at once. ${defaults.mapConcurrency} by default.`,
    },
    limit: { type: "int", min: 0, description: "A longer list is a failure." },
  },
  members: "one",
  iterates: "over",
  ports: ["out"],
  answer(facts) {
    const length = maxLength(facts.args.get("over") ?? facts.message);
    return list(anyAnswer(facts), Math.min(length, countOr(facts.args.get("limit"), Infinity)));
  },
  effects: [],
};

export const timeout: BuiltinKind = {
  description: "Answers as its member does, unless that takes too long.",
  example: 'timeout(after: 30s, fallback: "too slow") { llm(model: "mock-fast") }',
  args: {
    after: {
      type: "number",
      duration: true,
      min: 0,
      required: true,
      description: "How long the member has.",
    },
    fallback: {
      type: "any",
      description: "The answer when time is up. Without it the message goes to `timeout`.",
    },
  },
  members: "one",
  rescue: { port: "timeout" },
  ports: [],
  answer: anyAnswer,
  effects: [],
};

export const supervise: BuiltinKind = {
  description: "Answers as its member does, and starts it afresh when it fails.",
  example: 'supervise(retries: 2, backoff: 1s) { llm(model: "mock-fast") }',
  args: {
    retries: {
      type: "int",
      min: 0,
      description: `Restarts at most. ${defaults.superviseRetries} by default.`,
    },
    backoff: { type: "number", duration: true, min: 0, description: "The first wait. It doubles each time." },
    on: {
      type: { list: "string" },
      format: "codes",
      description: "The error codes to take. Others pass by.",
    },
    fallback: {
      type: "any",
      description:
        "The answer after the last failure, which can read `error`. Without it that goes to `error`.",
    },
  },
  members: "one",
  rescue: { port: "error", type: recordOf({ code: "string", message: "string" }) },
  ports: [],
  answer: anyAnswer,
  effects: [],
};
