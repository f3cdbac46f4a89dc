// The JSON Schema of a FlowSpec. Alternatives are chosen with `if`, so that a fault gives one precise error.
const ref = (name) => ({ $ref: `#/definitions/${name}` });
const listOf = (items, more) => ({ type: "array", items, ...more });
const text = { type: "string" };
const flag = { type: "boolean" };
const number = { type: "number" };
const [name, type, expr, args] = ["name", "type", "expr", "args"].map(ref);

function object(required, optional = {}) {
  const properties = { ...required, ...optional };
  return { type: "object", required: Object.keys(required), properties, additionalProperties: false };
}

const declaration = (required, optional) => object({ name, ...required }, { description: text, ...optional });
const having = (key) => ({ required: [key] });

/** The schema of the first case whose test holds. */
function firstOf([[test, schema], ...rest], otherwise) {
  // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
  return { if: test, then: schema, else: rest.length > 0 ? firstOf(rest, otherwise) : otherwise };
}

const approval = { if: expr, within: expr };

const operations = [
  [["value"], { value: {} }],
  [["record"], { fields: args }],
  [["template", "merge"], { parts: listOf(expr) }],
  [["name"], { name: text }],
  [["field"], { of: expr, name: text }],
  [["index"], { of: expr, index: expr }],
  [["not", "negate"], { of: expr }],
  ["* / % + - < <= > >= == != && || ??".split(" "), { left: expr, right: expr }],
  [["if"], { test: expr, yes: expr, no: expr }],
  [["for"], { each: expr, name: text, in: expr }, { index: text, if: expr }],
  [["call"], { name: text, args: listOf(expr) }],
  [["bind"], { tool: expr, args }],
  [["approve"], { tool: expr }, approval],
];

const operation = firstOf(
  operations.map(([ops, required, optional]) => [
    { required: ["op"], properties: { op: { enum: ops } } },
    object({ op: text, ...required }, optional),
  ]),
  { required: ["op"], properties: { op: { enum: operations.flatMap(([ops]) => ops) } } },
);

const agentClauses = {
  args,
  in: type,
  ports: listOf(ref("port")),
  effects: listOf(text),
  budget: ref("budget"),
  members: listOf(ref("member")),
};

const definitions = {
  name: { type: "string", pattern: "^[\\p{ID_Continue}$\\u200c\\u200d]+$" },
  dottedName: { type: "string", pattern: "^[\\p{ID_Continue}$\\u200c\\u200d.-]+$" },
  type: {
    description: "A string is a built-in type or the name of a declared one.",
    type: ["string", "object"],
    ...firstOf(
      [
        [text, text],
        [having("literal"), object({ literal: { type: ["string", "number", "boolean"] } })],
        [having("list"), object({ list: type }, { min: number, max: number })],
        [having("range"), object({ range: { enum: ["int", "number"] } }, { min: number, max: number })],
        [having("union"), object({ union: listOf(type, { minItems: 1 }) })],
      ],
      object(
        { fields: listOf(object({ name: text, type }, { optional: flag, description: text })) },
        { values: type },
      ),
    ),
  },
  expr: {
    description: "A scalar stands for itself, an array for a list, and an object for an operation.",
    type: ["null", "boolean", "number", "string", "array", "object"],
    ...firstOf([[{ type: "object" }, operation]], { items: expr }),
  },
  args: { type: "object", additionalProperties: expr },
  protocol: {
    description: "A string is `end` or the name of a declared session.",
    type: ["string", "object"],
    ...firstOf(
      [[text, text]],
      object({
        choice: listOf(object({ direction: { enum: ["send", "receive"] }, type, next: ref("protocol") }), {
          minItems: 1,
        }),
      }),
    ),
  },
  budget: {
    description: "Numbers for `usd`, `tokens`, `steps` and `time` (ms), and `{ calls, usd }` for an effect.",
    type: "object",
  },
  port: declaration({ type }),
  agent: declaration({ kind: ref("dottedName") }, agentClauses),
  member: declaration({ name: ref("dottedName"), kind: ref("dottedName") }, agentClauses),
  flow: declaration(
    { agents: listOf(ref("agent")) },
    {
      params: listOf(declaration({ type })),
      budget: ref("budget"),
      in: object({ type, to: text }),
      inputs: listOf(object({ to: text, value: expr })),
      state: listOf(declaration({ type, value: expr })),
      edges: listOf(
        object({ from: text, port: text, to: text }, { label: text, max: expr, else: text, set: args }),
      ),
      channels: listOf(object({ left: text, right: text, session: text }, { max: number })),
    },
  ),
};

export const schema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "FlowSpec",
  description: "A compiled Ainet Flow program.",
  ...object(
    { version: { const: 1 }, main: text, flows: listOf(ref("flow"), { minItems: 1 }) },
    {
      $schema: text,
      consts: listOf(declaration({ value: expr })),
      types: listOf(declaration({ type })),
      sessions: listOf(declaration({ protocol: ref("protocol") })),
      effects: listOf(
        declaration(
          {},
          {
            via: text,
            args,
            in: type,
            out: type,
            cost: number,
            idempotent: flag,
            approve: object({}, approval),
          },
        ),
      ),
      kinds: listOf(
        declaration(
          {},
          { module: text, in: type, ports: listOf(ref("port")), effects: listOf(text), session: text },
        ),
      ),
    },
  ),
  definitions,
};
