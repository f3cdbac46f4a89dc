// The statistics library is bundled, since it is some 200 small packages. It is CommonJS, and requires Node's modules.
export default (options) => ({ ...options, banner: { js: "const require = process.getBuiltinModule;" } });
