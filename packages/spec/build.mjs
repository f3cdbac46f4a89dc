// A chunk that is imported for no name has no effect. Left in, it costs a file's load and a bundler's warning.
const withoutBareImports = {
  name: "without-bare-imports",
  renderChunk: (code) => ({ code: code.replace(/^import "\.\/chunk-\w+\.js";\n/gm, "") }),
};

// ajv is seventy small files, which Node takes longer to find than to run. As one, it still loads on first use.
// Of @exodus/bytes only one function is left.
export default (options) => ({
  ...options,
  noExternal: ["ajv", "@exodus/bytes"],
  plugins: [withoutBareImports],
});
