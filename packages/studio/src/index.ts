/**
 * The studio of `ain dev`.
 *
 * `host/` is its server: an app and its HTTP handler under `/api`, and under `/studio` what only this page needs.
 * `page/` runs in the browser, and `protocol.ts` is what passes between the two.
 */
export { type Studio, type StudioOptions, startStudio } from "./host/studio.js";
