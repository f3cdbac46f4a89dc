import { cpSync } from "node:fs";

// What every command needs goes into the one file, since Node spends longer on finding and linking a small module
// than on running it. The libraries stay packages: they find their workers and dependencies from their own folders.
export default (options) => ({
  ...options,
  noExternal: ["commander", /^@ain\/cli-errors/],
  // For `ain docs`.
  onSuccess: async () =>
    cpSync("../../docs", "dist/docs", { recursive: true, filter: (path) => !path.endsWith(".png") }),
  banner: { js: "const require = process.getBuiltinModule; // for commander, which is CommonJS" },
});
