// ajv is seventy small files, which Node takes longer to find than to run. As one, it still loads on first use.
export default (options) => ({ ...options, noExternal: ["ajv"] });
