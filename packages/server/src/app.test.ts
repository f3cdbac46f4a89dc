import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../../test/support/scratch.js";
import { appSuite } from "../test/suite.js";

appSuite(() => {
  const store = scratchFolder();
  const files = () =>
    readdirSync(store, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  // To close a file that this process has open in SQLite would drop its locks, so another process reads them.
  const dump = () =>
    execFileSync(
      "cat",
      files().map(({ parentPath, name }) => join(parentPath, name)),
      { encoding: "latin1", maxBuffer: Infinity },
    );
  return { store, dump };
});
