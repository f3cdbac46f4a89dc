/** The module that piscina's threads load. It is no part of the API. */
export { work as default } from "./threads/work.js";
