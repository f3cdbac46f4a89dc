// Bundles the style sheets and the page's script into modules, so that a rendered page needs no other file.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licences } from "../../scripts/licences.mjs";

async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

function write(name, text) {
  writeFileSync(`src/generated/${name}.ts`, `export const ${name}: string = ${JSON.stringify(text)};\n`);
}

mkdirSync("src/generated", { recursive: true });
write("styles", await bundle("src/styles/viewer.css"));
for (const [name, entry] of Object.entries({ script: "src/page.ts", reportScript: "src/report/page.ts" })) {
  const bundled = licences(process.cwd());
  const script = await bundle(entry, {
    target: "es2023",
    jsx: "automatic",
    jsxImportSource: "preact",
    metafile: true,
    plugins: [bundled.plugin],
  });
  write(name, `${script}/*\n${bundled.text()}*/\n`);
}
