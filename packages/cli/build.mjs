// What every command needs goes into the one file, since Node spends longer on finding and linking a small module
// than on running it. The libraries stay packages: they find their workers and dependencies from their own folders.
const withoutChildProcess = {
  name: "without-child-process",
  // Commander wants it only for subcommands in other programs, and loading it brings all of Node's networking.
  setup(build) {
    build.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      importer.includes("commander") ? { path, namespace: "unused" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

export default (options) => ({
  ...options,
  noExternal: ["commander", /^@ain\/cli-errors/],
  esbuildPlugins: [withoutChildProcess],
  banner: { js: "const require = process.getBuiltinModule; // for commander, which is CommonJS" },
});
