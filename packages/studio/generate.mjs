// Bundles the page's script and style sheet into a module, so that the server reads no file of its own.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licences } from "../../scripts/licences.mjs";

const bundled = licences(process.cwd());
const { outputFiles } = await build({
  entryPoints: { script: "src/page/main.tsx", styles: "src/styles/studio.css" },
  outdir: "page",
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  target: "es2023",
  plugins: [bundled.plugin],
});
const textOf = (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text;
const assets = { script: `${textOf(".js")}/*\n${bundled.text()}*/\n`, styles: textOf(".css") };

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/assets.ts",
  Object.entries(assets)
    .map(([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`)
    .join(""),
);
