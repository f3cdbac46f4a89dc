// A git URL names one package, and an app imports several. So the root's manifest depends on a folder of its own for
// each library, which npm links into the app as `@ain/NAME`. That folder only re-exports the copy that the command
// uses: it may have no dependencies, which npm would look for on a registry.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function reexport(real, folder) {
  const name = basename(real, ".js");
  const from = JSON.stringify(relative(folder, real));
  const hasDefault = /\bas default\b/.test(readFileSync(real, "utf8"));
  const text = `export * from ${from};\n${hasDefault ? `export { default } from ${from};\n` : ""}`;
  for (const extension of ["js", "d.ts"]) writeFileSync(join(folder, `${name}.${extension}`), text);
  return { types: `./${name}.d.ts`, default: `./${name}.js` };
}

export function writeLibraries() {
  for (const [name, place] of Object.entries(manifestIn(".").optionalDependencies)) {
    const [folder, installed] = [place.slice("file:".length), join("standalone/node_modules", name)];
    const { version, license, exports } = manifestIn(installed);
    mkdirSync(folder, { recursive: true });
    for (const [path, target] of Object.entries(exports)) {
      if (typeof target === "string") cpSync(join(installed, target), join(folder, target));
      else exports[path] = reexport(join(installed, target.default), folder);
    }
    const manifest = { name, version, license, type: "module", sideEffects: false, exports };
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  }
}
