import type { EffectCall, HttpRequest, McpRequest } from "@ain/spec/model";
import { descriptors } from "./descriptors.js";
import { SEARCH_VARIABLE } from "./http/search-setting.js";
import { routeOf } from "./models/routes.js";
import type { OutsideOptions } from "./outside.js";
import { variable } from "./settings.js";

/** Two calls with one request are the same call only if this is the same too. */
export function destinationOf(
  { via, request }: Pick<EffectCall, "via" | "request">,
  options: OutsideOptions,
): string {
  if (via === "search") return variable(options, SEARCH_VARIABLE) ?? "";
  const model = descriptors[via].pricedAs?.(request)?.model;
  const route = model === undefined ? undefined : routeOf(model, options);
  if (route?.to === "server") return route.server.baseUrl;
  if (route?.to === "object") return `${route.model.provider} ${route.model.modelId}`;
  if (via !== "http" && via !== "mcp") return "";
  const { secrets = [] } =
    via === "mcp" ? (request as unknown as McpRequest).server : (request as unknown as HttpRequest);
  return secrets
    .flatMap(({ path, parts }) => (path[0] === "url" ? parts : []))
    .map((part) => (typeof part === "string" ? part : variable(options, part.env)))
    .join("");
}
