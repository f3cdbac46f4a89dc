// esbuild makes a file of all that a lazy import shares with its importer, though that is loaded by then. Node spends
// longer on finding and linking a small file than on running it, so Rollup, which sees this, deals the code out again.
import { readdirSync, rmSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { rollup } from "rollup";

export async function mergeChunks(dist, entries) {
  const bundle = await rollup({
    input: entries.map((file) => join(dist, file)),
    external: (id) => !id.startsWith("./") && !isAbsolute(id),
    treeshake: false,
    logLevel: "silent",
  });
  for (const file of readdirSync(dist)) if (file.endsWith(".js")) rmSync(join(dist, file));
  await bundle.write({ dir: dist, chunkFileNames: "[name]-[hash].js", hoistTransitiveImports: false });
}
