import type { OutsideOptions } from "../outside.js";
import type { Lack } from "../permissions/grants.js";
import { variable } from "../settings.js";

export const SEARCH_VARIABLE = "SEARXNG_URL";

export function missingSearch(options: OutsideOptions): Lack | undefined {
  if (variable(options, SEARCH_VARIABLE) !== undefined) return undefined;
  return {
    code: "missing_api_key",
    message: `${SEARCH_VARIABLE} is not set, and a real run does not use mock search results`,
    fix: `Set ${SEARCH_VARIABLE} to the address of a SearXNG server. Or pass your own \`effects: { search }\`.`,
  };
}
