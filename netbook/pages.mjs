// Turns the chapters into pages. A fenced block marked `widget=NAME` becomes that widget of src/main.ts.
import { readdirSync, readFileSync } from "node:fs";
import { Marked, Renderer } from "marked";

const folder = new URL("./chapters/", import.meta.url);
const plain = new Renderer();

const markdown = new Marked({
  renderer: {
    code(block) {
      const widget = /\bwidget=(\w+)/.exec(block.lang ?? "")?.[1];
      return widget ? `<div class="widget" data-widget="${widget}">${plain.code(block)}</div>` : false;
    },
  },
});

function chapterOf(name) {
  const text = readFileSync(new URL(name, folder), "utf8");
  const [, number, slug] = /^(\d+)-(.+)\.md$/.exec(name);
  return {
    number: Number(number),
    file: slug === "index" ? "index.html" : `${slug}/index.html`,
    title: /^# (.+)$/m.exec(text)[1],
    body: markdown.parse(text),
  };
}

const trace = { file: "trace/index.html", title: "Trace", body: '<div data-widget="trace"></div>' };

function htmlOf(page, chapters) {
  const root = page.file.includes("/") ? "../" : "";
  const link = (to, text) =>
    `<a href="${root}${to.file}"${to === page ? ' aria-current="page"' : ""}>${text}</a>`;
  const [cover, ...numbered] = chapters;
  const next = chapters[chapters.indexOf(page) + 1] ?? trace;
  const article = `<article>${page.number ? `<p class="kicker">Chapter ${page.number}</p>` : ""}${page.body}
<p class="next">${link(next, `<small>${page === cover ? "Begin" : "Next"}</small> ${next.title} →`)}</p></article>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page === cover ? page.title : `${page.title} · ${cover.title}`}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${root}netbook.css">
<script defer src="${root}netbook.js"></script>
</head>
<body>
<nav aria-label="Chapters">
${link(cover, `<strong>${cover.title}</strong>`)}
${numbered.map((chapter) => link(chapter, `<b>${chapter.number}</b> <span>${chapter.title}</span>`)).join("\n")}
${link(trace, trace.title)}
</nav>
<main>${page === trace ? page.body : article}</main>
</body>
</html>
`;
}

export function pages() {
  const chapters = readdirSync(folder).sort().map(chapterOf);
  return [...chapters, trace].map((page) => ({ file: page.file, html: htmlOf(page, chapters) }));
}
