/** A request to cancel a run is an empty file, `JOURNAL.cancel`, since only the owner may write to the journal. */
import fs from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { syncFolder } from "./folders.js";

export class CancelMark {
  readonly #path: string;

  /** `journal` is the path that any symbolic link leads to. */
  constructor(journal: string) {
    this.#path = `${journal}.cancel`;
  }

  isSet(): boolean {
    return fs.existsSync(this.#path);
  }

  async set(): Promise<void> {
    await writeFile(this.#path, "", { flag: "a", mode: 0o600 });
    await syncFolder(dirname(this.#path));
  }

  clear(): void {
    if (this.isSet()) fs.rmSync(this.#path, { force: true });
  }
}
