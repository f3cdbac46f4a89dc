import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that lasts as long as the test. `lasting` is `afterAll` for one that a whole file shares. */
export function scratchFolder(lasting: (remove: () => void) => void = onTestFinished): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ain-")));
  lasting(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
