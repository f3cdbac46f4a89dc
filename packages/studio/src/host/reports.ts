/** The reports of `ain eval`: the one in its cache, and any other that it wrote in the folder. */
import { createHmac } from "node:crypto";
import { open, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import type { Report } from "../protocol.js";

const HEAD_BYTES = 4096;
const TITLE = "<title>Evaluation · Ainet Flow</title>";

export class Reports {
  constructor(
    private readonly root: string,
    private readonly pages: ReadonlySet<string>,
    private readonly token: string,
  ) {}

  /** Newest first. */
  async list(): Promise<Report[]> {
    const reports: Report[] = [];
    for (const path of this.candidates()) {
      const report = await this.reportAt(path).catch(() => undefined);
      if (report) reports.push(report);
    }
    return reports.sort((a, b) => b.written_at.localeCompare(a.written_at));
  }

  async html(key: string): Promise<string | undefined> {
    const path = this.candidates().find((each) => this.keyOf(each) === key);
    return path && readFile(path, "utf8").catch(() => undefined);
  }

  private candidates(): string[] {
    return [join(this.root, ".ain", "eval", "report.html"), ...this.pages];
  }

  /** A frame cannot send the token, so a report's address is a secret that opens only that file. */
  private keyOf(path: string): string {
    return createHmac("sha256", this.token).update(path).digest("base64url");
  }

  private async reportAt(path: string): Promise<Report | undefined> {
    const file = await open(path);
    try {
      const { buffer } = await file.read({ buffer: Buffer.alloc(HEAD_BYTES) });
      if (!buffer.includes(TITLE)) return undefined;
      const written_at = (await file.stat()).mtime.toISOString();
      return { file: relative(this.root, path), written_at, url: `/reports/${this.keyOf(path)}` };
    } finally {
      await file.close();
    }
  }
}
