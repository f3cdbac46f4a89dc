/** The reducer, as the module of a flow that has a `net` agent imports it. */
export { applyNet, loadNet } from "@ain/net/apply";
