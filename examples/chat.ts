import type { KindContext } from "@ain/runtime";

interface Document {
  readonly title: string;
  readonly text: string;
}

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu));

export function retrieve(query: string, ctx: KindContext): Document[] {
  const { documents, limit }: { documents: readonly Document[]; limit: number } = ctx.args;
  const wanted = wordsOf(query);
  return documents
    .map((document) => {
      const words = [...wordsOf(`${document.title} ${document.text}`)];
      return { document, shared: words.filter((word) => wanted.has(word)).length };
    })
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, limit)
    .map(({ document }) => document);
}
