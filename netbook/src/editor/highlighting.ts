import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

/** Colour only, for flows and nets alike. What a text means is for the compilers to say. */
const patterns: readonly (readonly [RegExp, string | null])[] = [
  [/^\/\/.*/, "comment"],
  [/^"(?:[^"\\]|\\.)*"?/, "string"],
  [/^\d[\d_.]*[a-z]*/, "number"],
  [/^(?:<->|->|~)/, "keyword"],
  [/^\.\w+/, null],
  [
    /^(?:flow|agent|type|session|effects?|budget|input|in|out|max|else|if|cell|rule|net|end|cost)(?![\w:.])/,
    "keyword",
  ],
  [/^[A-Z]\w*/, "typeName"],
  [/^(?:\w+|.)/s, null],
];

export const highlighting: Extension = [
  StreamLanguage.define({
    token: (stream) => patterns.find(([pattern]) => stream.match(pattern))?.[1] ?? null,
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "var(--muted)" },
      { tag: tags.string, color: "var(--green)" },
      { tag: tags.number, color: "var(--amber)" },
      { tag: tags.keyword, color: "var(--violet)" },
      { tag: tags.typeName, color: "var(--teal)" },
    ]),
  ),
];
