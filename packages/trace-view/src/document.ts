import { createHash } from "node:crypto";
import { EVENTS_ELEMENT } from "./embedding.js";

const PAGE_STYLE = "html{color-scheme:light dark}html,body,main{height:100%;margin:0}";

const asHtml = (text: string): string =>
  text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** The policy lets the page run its own script and style, and nothing else: it can load and send nothing. */
export function documentOf(title: string, data: string, script: string): string {
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(PAGE_STYLE)}; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${asHtml(title)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body>
<main><noscript>${asHtml(title)}. This page needs JavaScript.</noscript></main>
<script type="text/plain" id="${EVENTS_ELEMENT}">${data}</script>
<script>${script}</script>
</body>
</html>
`;
}
