/** A handler in Node's own HTTP server. */
export { type Listening, type ListenOptions, listen, toNodeListener } from "./http/listen.js";
