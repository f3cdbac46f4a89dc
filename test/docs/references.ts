/** The reference pages that are written from the catalogues. */

import {
  type BuiltinKind,
  budgetFields,
  builtinKinds,
  diagnosticCatalogue,
  type EffectSource,
  effectSources,
  type KindArgument,
  showSignature,
} from "@ain/check";
import { type CatalogueEntry, commonCatalogue } from "@ain/cli-errors";
import { netDiagnosticCatalogue } from "@ain/net";
import { type DiagnosticEntry, errorCatalogue, showType } from "@ain/spec";
import { builtinFunctions } from "@ain/spec/model";
import { errorExamples } from "../../packages/cli/src/error-examples.js";

const code = (text: string): string => `\`${text}\``;
const names = (list: readonly string[]): string => list.map(code).join(", ") || "none";
const fence = (info: string, text: string): string => `\`\`\`${info}\n${text.trimEnd()}\n\`\`\``;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

function page(title: string, parts: string[]): string {
  const note = "<!-- Generated from the catalogues in the source by `npm run docs`. -->";
  return `${[`# ${title}`, note, ...parts].join("\n\n")}\n`;
}

function argumentRow([name, argument]: [string, KindArgument]): string[] {
  const { type, values, duration, required, constant, min, description } = argument;
  const shown = values
    ? `A record of ${code(showType(values))}`
    : duration
      ? "A duration"
      : code(showType(type));
  const notes = [required && "required", constant && "constant", min && !duration && `${min} or more`];
  return [code(name), [shown, ...notes].filter(Boolean).join(", "), description];
}

function argumentTable({ args }: EffectSource): string[] {
  const rows = Object.entries(args).map(argumentRow);
  return rows.length > 0 ? [table(["Argument", "Type", "Meaning"], rows)] : [];
}

function portsOf({ ports, conditions, rescue, asks }: BuiltinKind): string {
  if (rescue) return `its member's, and ${code(rescue.port)} unless it has a \`fallback\``;
  if (conditions) return `one for each condition, and ${names(ports)}`;
  return asks === "several" ? `${names(ports)}, or those that its clauses name` : names(ports);
}

function factsOf(kind: BuiltinKind): string {
  const { answer, asks, effects, members, converses, tool, secrets } = kind;
  const facts = [
    `Ports: ${portsOf(kind)}.`,
    typeof answer !== "function" && `Answer: ${code(showType(answer))}${asks ? ", or its `out` type" : ""}.`,
    members && `Members: ${members === "one" ? "one" : "one or more, each with a name"}.`,
    `Effects: ${members ? "those inside it" : names(effects)}.`,
    converses && "It can be an end of a channel.",
    tool && "A model can have it as a tool.",
    secrets && "Its arguments can read `env.NAME`.",
  ];
  return facts.flatMap((fact) => (fact ? `- ${fact}` : [])).join("\n");
}

function kindSection([name, kind]: [string, BuiltinKind]): string[] {
  const example = `flow Example {\n  in string -> a\n  agent a = ${kind.example}\n}`;
  return [
    `### ${code(name)}`,
    kind.description,
    fence("flow", example),
    ...argumentTable(kind),
    factsOf(kind),
  ];
}

function sourceSection([name, source]: [string, EffectSource]): string[] {
  const heading = `### ${code(`= ${name}`)}`;
  if (name in builtinKinds)
    return [heading, `As [the kind](#${name}). Its \`msg\` is what the effect is given.`];
  return [heading, source.description, ...argumentTable(source)];
}

const kinds = page("Kinds and functions", [
  "All that is built in. [The language](language.md) says how to put it together.",
  "## Kinds",
  Object.keys(builtinKinds)
    .map((name) => `[${code(name)}](#${name})`)
    .join(", "),
  ...Object.entries(builtinKinds).flatMap(kindSection),
  "## Sources of effects",
  'What can follow `effect NAME`. The path of a module is written with no name: `module("./tools.ts")`.',
  ...Object.entries(effectSources).flatMap(sourceSection),
  "## Functions",
  "Where a result is shown as `any` or a union, the compiler works out a closer type from the arguments.",
  table(
    ["Function", "Gives"],
    Object.entries(builtinFunctions).map(([name, each]) => [
      code(showSignature(name, each)),
      each.description,
    ]),
  ),
  "## Limits of a budget",
  table(
    ["Limit", "Counts"],
    Object.entries(budgetFields).map(([name, { description }]) => [code(name), description]),
  ),
]);

function diagnosticSections(catalogue: Record<string, DiagnosticEntry>, language: "flow" | "text"): string[] {
  return Object.entries(catalogue).flatMap(([name, { title, explanation, example, mended }]) => {
    const info = example.startsWith("{") ? "json" : language;
    const verdict = name.startsWith("W-") ? "warning" : "error";
    const wrong = fence(info === "flow" ? `flow ${verdict}` : info, example);
    return [`### ${name}`, `**${title}.** ${explanation}`, wrong, "Mended:", fence(info, mended)];
  });
}

const diagnostics = page("Diagnostics", [
  "What `ain check` reports. An `E-` code is an error, and the flow does not run. A `W-` code is a warning.\n`ain explain CODE` prints the same entry in a terminal.",
  table(
    ["Code", "Meaning"],
    Object.entries({ ...diagnosticCatalogue, ...netDiagnosticCatalogue }).map(([name, { title }]) => [
      `[${name}](#${name.toLowerCase()})`,
      title,
    ]),
  ),
  "## Of flows",
  ...diagnosticSections(diagnosticCatalogue, "flow"),
  "## Of nets",
  ...diagnosticSections(netDiagnosticCatalogue, "text"),
]);

const exits = ["What was checked or run failed", "Something must be supplied first", "The command is wrong"];

function errorSection(meaning: string, index: number): string[] {
  const rows = Object.entries<CatalogueEntry>({ ...errorCatalogue, ...commonCatalogue })
    .filter(([, { exit }]) => exit === index + 1)
    .map(([name, { summary, fix, transient }]) => [
      `${code(name)}${transient ? " (transient)" : ""}`,
      summary,
      errorExamples[name] ?? "",
      fix,
    ]);
  return [`## Exit ${index + 1}: ${meaning}`, table(["Code", "Meaning", "For example", "What to do"], rows)];
}

const errors = page("Error codes", [
  "A failure of [the command](cli.md#errors) or [the library](library.md#results-and-errors) has one of these codes, whose\nmeaning never changes. After a transient one the same command may work. The `fix` of a real failure is more exact than\nthe advice here, and is often a whole command. The library names options, as here, and the command names its flags.",
  ...exits.flatMap(errorSection),
]);

export const references: Record<string, string> = {
  "kinds.md": kinds,
  "diagnostics.md": diagnostics,
  "errors.md": errors,
};
