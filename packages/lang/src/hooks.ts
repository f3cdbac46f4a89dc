/** Makes Node itself import `.flow` files, with no bundler: `register("@ain/lang/hooks", import.meta.url)`. */
import type { LoadHook } from "node:module";
import { fileURLToPath } from "node:url";
import { ainError } from "@ain/spec/model";
import { loadFlow } from "./bundling/load.js";

export const load: LoadHook = (url, context, next) => {
  if (!url.startsWith("file:") || !new URL(url).pathname.endsWith(".flow")) return next(url, context);
  const source = loadFlow(
    fileURLToPath(url),
    {
      addWatchFile() {},
      warn: ({ message }) => console.warn(message),
      error({ message }) {
        throw ainError("check_failed", message);
      },
    },
    // A server's files may be read-only.
    { declarations: false },
  );
  return { format: "module", source, shortCircuit: true };
};
