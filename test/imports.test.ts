import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import ts from "typescript";
import { expect, test } from "vitest";
import { components, isCycle } from "../packages/check/src/graph/components.js";

const packages = fileURLToPath(new URL("../packages", import.meta.url));

/** Each may import only those after it. */
const layers = [
  "cli",
  "studio",
  "server",
  "testing",
  "batch",
  "temporal",
  "language-server",
  "trace-view",
  "runtime",
  "effects",
  "journal",
  "lang",
  "net",
  "check",
  "spec",
  "cli-errors",
];
/** Within the runtime, likewise. */
const runtimeLayers = ["node", "driver", "engine"];

function importsOf(name) {
  const folder = join(packages, name, "src");
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !file.includes(".test."))
    .flatMap((file) =>
      ts.preProcessFile(readFileSync(join(folder, file), "utf8")).importedFiles.map(({ fileName }) => ({
        file,
        specifier: fileName,
        target: fileName.startsWith(".")
          ? relative(folder, resolve(folder, file, "..", fileName))
          : undefined,
      })),
    );
}

test("every package has its place in the order", () => {
  expect(readdirSync(packages).sort()).toEqual(layers.toSorted());
});

test.each(layers)("%s imports only the packages below it, and only by name", (name) => {
  const allowed = layers.slice(layers.indexOf(name));
  const upward = importsOf(name).filter(
    ({ specifier, target }) =>
      target?.startsWith("../..") ||
      (specifier.startsWith("@ain/") && !allowed.includes(specifier.split("/")[1])),
  );
  expect(upward).toEqual([]);
});

/** Each import, as a link between the two entries of one folder that hold its ends. */
function linksOf(name) {
  return importsOf(name).flatMap(({ file, target }) => {
    if (target === undefined) return [];
    const ends = [file, target].map((path) => path.replace(/\.[jt]sx?$/, ".ts").split(/[\\/]/));
    const depth = ends[0].findIndex((step, index) => step !== ends[1][index]);
    const [from, to] = ends.map((steps) => steps.slice(0, depth + 1).join("/"));
    return { from, to, shown: `${file} -> ${target}` };
  });
}

test.each(layers)("no folder of %s is on a circle of imports", (name) => {
  const links = linksOf(name);
  const next = (entry) => links.filter(({ from }) => from === entry).map(({ to }) => to);
  const circles = components(
    links.map(({ from }) => from),
    next,
  )
    .filter((group) => isCycle(group, next) && group.some((entry) => !entry.endsWith(".ts")))
    .map((group) =>
      links.filter(({ from, to }) => group.includes(from) && group.includes(to)).map(({ shown }) => shown),
    );
  expect(circles).toEqual([]);
});

test("the engine knows nothing of its driver, nor the driver of Node's host", () => {
  const layerOf = (path = "") => runtimeLayers.indexOf(path.split(/[\\/]/)[0]);
  expect(
    importsOf("runtime").filter(
      ({ file, target }) => layerOf(target) >= 0 && layerOf(target) < layerOf(file),
    ),
  ).toEqual([]);
});

test("the engine and its driver bundle for a platform that has nothing of Node's", async () => {
  const entryPoints = [join(packages, "runtime", "dist", "engine.js")];
  const { errors } = await build({
    entryPoints,
    bundle: true,
    write: false,
    platform: "browser",
    format: "esm",
    logLevel: "silent",
  });
  expect(errors).toEqual([]);
});
