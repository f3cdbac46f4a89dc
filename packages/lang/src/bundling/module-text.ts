/** The text of the module that a flow becomes, and of its declarations. */
import { dirname, isAbsolute, resolve as resolvePath } from "node:path";
import { type ResolvedAgent, resolve, typeDeclarations } from "@ain/check";
import { constantValue, type FlowSpec, LINKED_FILES } from "@ain/spec/model";

export interface FlowSource {
  readonly spec: FlowSpec;
  /** The flow's file. The module stands in the same folder. */
  readonly path: string;
  read(path: string): string;
}

const quoted = JSON.stringify;

function modulesOf(spec: FlowSpec): Set<string> {
  const ofEffects = (spec.effects ?? []).map(({ via, args }) =>
    via === "module" ? constantValue(args?.path, spec) : undefined,
  );
  const paths = [...(spec.kinds ?? []).map(({ module }) => module), ...ofEffects];
  return new Set(paths.filter((path) => typeof path === "string"));
}

function netsOf(spec: FlowSpec): Set<string> {
  const within = ({ builtin, members, spec: { args } }: ResolvedAgent): string[] =>
    builtin === "net" ? [String(constantValue(args?.file, spec))] : members.flatMap(within);
  const program = resolve(spec);
  return new Set(spec.flows.flatMap(({ agents }) => agents.flatMap((agent) => within(program.agent(agent)))));
}

/** In a flow, `kinds.ts` is a path. In an import it would be a package. */
const specifierOf = (path: string): string =>
  isAbsolute(path) || /^\.\.?\//.test(path) ? path : `./${path}`;

/** An expression for the spec, with the files that it names. */
function specExpression({ spec, path, read }: FlowSource, emitted: (specifier: string) => string): string {
  // As JSON it is parsed sooner, and a key `__proto__` stays a key.
  const parsed = `JSON.parse(${quoted(JSON.stringify(spec))})`;
  const modules = [...modulesOf(spec)].map(
    (file) => `${quoted(file)}: () => import(${quoted(emitted(specifierOf(file)))})`,
  );
  const nets = [...netsOf(spec)].map(
    (file) => `${quoted(file)}: ${quoted(read(resolvePath(dirname(path), file)))}`,
  );
  if (modules.length + nets.length === 0) return parsed;
  const reducer = nets.length > 0 ? ', reducer: () => import("@ain/runtime/nets")' : "";
  const linked = `{ modules: { ${modules.join(", ")} }, nets: { ${nets.join(", ")} }${reducer} }`;
  return `Object.defineProperty(${parsed}, Symbol.for(${quoted(LINKED_FILES)}), { value: ${linked} })`;
}

export function javaScriptModule(source: FlowSource): string {
  return `export default ${specExpression(source, (specifier) => specifier)};\n`;
}

/** For the TypeScript compiler, which wants a module named as it will be emitted. */
export function typeScriptModule(source: FlowSource): string {
  const spec = specExpression(source, (specifier) => specifier.replace(/\.([cm]?)tsx?$/, ".$1js"));
  // A module in plain JavaScript has no types, which would be an error under `strict`.
  return `${typeDeclarations(source.spec)}\n// @ts-ignore\nconst $spec: Spec = ${spec};\nexport default $spec;\n`;
}

export function moduleDeclarations({ spec }: FlowSource): string {
  return `${typeDeclarations(spec)}\ndeclare const $spec: Spec;\nexport default $spec;\n`;
}

/** Where TypeScript looks for the types of `import flow from "./name.flow"`. */
export function declarationsPath(path: string): string {
  return path.replace(/(\.flow)?$/, ".d.flow.ts");
}
