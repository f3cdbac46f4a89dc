// Builds the site into dist/. With --serve it then serves it to this machine.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, context } from "esbuild";
import { pages } from "./pages.mjs";

const here = dirname(fileURLToPath(import.meta.url));
const dist = join(here, "dist");

rmSync(dist, { recursive: true, force: true });
for (const { file, html } of pages()) {
  mkdirSync(dirname(join(dist, file)), { recursive: true });
  writeFileSync(join(dist, file), html);
}

const options = {
  absWorkingDir: here,
  bundle: true,
  minify: true,
  target: "es2023",
  // These are for the compiler's file reader, which nothing here calls and the bundler drops.
  external: ["node:*"],
};
const worker = await build({ ...options, entryPoints: ["src/worker.ts"], write: false });

// One classic script, since a browser loads no module from a file: the book opens with no server too.
const bundler = await context({
  ...options,
  entryPoints: [
    { in: "src/main.ts", out: "netbook" },
    { in: "src/styles/netbook.css", out: "netbook" },
  ],
  outdir: dist,
  loader: { ".flow": "text" },
  define: { WORKER_SCRIPT: JSON.stringify(worker.outputFiles[0].text) },
});
await bundler.rebuild();

if (process.argv.includes("--serve")) {
  const { port } = await bundler.serve({ servedir: dist, host: "127.0.0.1" });
  console.log(`The Netbook is at http://127.0.0.1:${port}/`);
} else {
  await bundler.dispose();
  console.log(`The Netbook is at ${join(dist, "index.html")}`);
}
