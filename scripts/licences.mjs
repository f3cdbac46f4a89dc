// A bundled library's licence must travel with its code.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

function noticeOf(library) {
  const { name, version, license } = JSON.parse(readFileSync(join(library, "package.json"), "utf8"));
  const file = readdirSync(library).find((each) => /^licen[cs]e/i.test(each));
  return [`${name} ${version} (${license})`, file ? readFileSync(join(library, file), "utf8").trim() : ""];
}

/** Libraries whose licences read the same share one copy. */
function noticesOf(libraries) {
  const titles = new Map();
  for (const [title, text] of libraries.map(noticeOf))
    titles.set(text, `${titles.get(text) ?? ""}${title}\n`);
  return [...titles].map(([text, title]) => `${title}\n${text}\n`).join("\n---\n\n");
}

/** An esbuild plugin that notes which libraries get bundled, and a function that then gives their licences. */
export function licences(folder) {
  const libraries = new Set();
  const note = ({ metafile }) => {
    const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.entries(output.inputs));
    for (const [input, { bytesInOutput }] of inputs) {
      const [library] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
      if (library && bytesInOutput > 0) libraries.add(resolve(folder, library));
    }
  };
  return {
    plugin: { name: "licences", setup: (esbuild) => esbuild.onEnd(note) },
    text: () => noticesOf([...libraries].sort()),
  };
}
