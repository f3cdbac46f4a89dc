import { readdirSync, readFileSync } from "node:fs";
import { ainError, nearest } from "@ain/spec/model";
import type { Command } from "../command.js";
import { ownPath } from "../files/own.js";

const read = (page: string): string => readFileSync(ownPath(`dist/docs/${page}.md`), "utf8");

export const docs: Command = {
  name: "docs",
  summary: "print a page of the manual that was installed with this command; with no page, list them",
  operands: "[page]",
  async run(invocation) {
    const names = readdirSync(ownPath("dist/docs")).map((file) => file.replace(/\.md$/, ""));
    const [given] = invocation.operands;
    if (given === undefined) {
      const pages = names.map((page) => ({ page, title: /^# (.*)/.exec(read(page))?.[1] ?? page }));
      return {
        data: { pages },
        text: pages.map(({ page, title }) => `${page.padEnd(14)} ${title}`).join("\n"),
      };
    }
    // As a link in another page has it.
    const page = given.toLowerCase().replace(/^docs\/|(\.md)?(#.*)?$/g, "");
    if (!names.includes(page)) {
      const meant = nearest(page, names);
      throw ainError("invalid_argument", `the manual has no page \`${given}\``, {
        fix: invocation.other("docs", meant ? [meant] : []),
      });
    }
    const text = read(page);
    return { data: { page, text }, text };
  },
};
