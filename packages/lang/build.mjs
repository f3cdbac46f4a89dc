// Node takes longer to find and link the many small files of these libraries than to run a flow, so they are
// bundled. Their ES modules are chosen, which can be shaken and need no `require`.
export default (options) => ({
  ...options,
  noExternal: [/^(?!@ain\/|node:|unplugin$)/],
  external: [/^node:/],
  platform: "browser",
});
