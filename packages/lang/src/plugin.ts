/**
 * Makes `import support from "./support.flow"` give the compiled flow: `flows.vite()`, `flows.esbuild()`,
 * `flows.webpack()` or `flows.rollup()`, and `withFlows(config)` for Next.js.
 */
import { fileURLToPath } from "node:url";
import { createUnplugin } from "unplugin";
import { loadFlow, type PluginOptions } from "./bundling/load.js";

export type { PluginOptions };

const flowFile = /\.flow$/;

/** esbuild leaves the `require("node:net")` of a CommonJS package, such as `pg`, to a function that ES modules lack. */
const REQUIRE =
  'globalThis.require ??= process.getBuiltinModule("node:module").createRequire(import.meta.url);';

const plugin = createUnplugin<PluginOptions | undefined, false>((options) => ({
  name: "ainet-flow",
  enforce: "pre",
  load: {
    filter: { id: flowFile },
    handler(path) {
      return loadFlow(path, this, options);
    },
  },
  esbuild: {
    onLoadFilter: flowFile,
    loader: "js",
    config(build) {
      if (build.platform !== "node" || build.format !== "esm") return;
      build.banner = { ...build.banner, js: [build.banner?.js, REQUIRE].filter(Boolean).join("\n") };
    },
  },
}));

// biome-ignore lint/suspicious/noExplicitAny: each bundler's own type would need that bundler, in our version, to be installed
type MakePlugin = (options?: PluginOptions) => any;

export const flows: Readonly<Record<"vite" | "esbuild" | "webpack" | "rollup", MakePlugin>> = plugin;

interface NextSettings {
  readonly turbopack?: { readonly rules?: object };
  readonly webpack?: ((config: { plugins: unknown[] }, context: unknown) => unknown) | null;
}

/** A Next.js configuration that also compiles flows, under Turbopack and under webpack. */
export function withFlows<Config extends object>(config?: Config, options: PluginOptions = {}): Config {
  const { turbopack, webpack }: NextSettings = config ?? {};
  const loader = fileURLToPath(new URL("./loader.js", import.meta.url));
  const rule = { loaders: [{ loader, options }], as: "*.js" };
  const added: NextSettings = {
    turbopack: { ...turbopack, rules: { ...turbopack?.rules, "*.flow": rule } },
    webpack(given, context) {
      given.plugins.push(flows.webpack(options));
      return webpack ? webpack(given, context) : given;
    },
  };
  return { ...config, ...added } as Config;
}
