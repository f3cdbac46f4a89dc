import { expect, test } from "vitest";
import { references } from "./docs/references.js";

test.each(Object.keys(references))("docs/%s is as `npm run docs` writes it", async (name) => {
  await expect(references[name]).toMatchFileSnapshot(`../docs/${name}`);
});
