import { execa } from "execa";
import { expect, test } from "vitest";
import { root } from "./docs/pages.js";
import { references } from "./docs/references.js";

test.each(Object.keys(references))("docs/%s is as `npm run docs` writes it", async (name) => {
  const options = { cwd: root, input: references[name], preferLocal: true, stripFinalNewline: false };
  const { stdout } = await execa("biome", ["format", `--stdin-file-path=docs/${name}`], options);
  await expect(stdout).toMatchFileSnapshot(`../docs/${name}`);
});
