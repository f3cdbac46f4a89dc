import { dirname } from "node:path";

/** Ohm's main module also sets up its compiler for grammars, which a recipe does not need. */
const ohmWithoutCompiler = {
  name: "ohm-without-compiler",
  setup(esbuild) {
    esbuild.onLoad({ filter: /ohm-js[\\/]index\.mjs$/ }, ({ path }) => ({
      contents: 'export * from "./src/main-kernel.js"; import "./src/semanticsDeferredInit.js";',
      resolveDir: dirname(path),
    }));
  },
};

// Node takes longer to find and link the many small files of these libraries than to run a flow, so they are
// bundled. Their ES modules are chosen, which can be shaken and need no `require`.
export default (options) => ({
  ...options,
  noExternal: [/^(?!@ain\/)/],
  platform: "browser",
  esbuildPlugins: [ohmWithoutCompiler],
});
