export const declarations = `/// What to write about.
type Brief = {
  /// In a few words.
  topic: string,
  notes?: string,
  author: { name: string },
}
const fast = "mock-fast"
session Chat = !string . ?string . end
/// Finds an order.
effect order in { id: string, deep?: bool } out { total: number }
kind rank in string[] out string[]
flow Translate(lang: string) {
  in string -> t
  agent t = llm(model: fast, prompt: "In \${lang}: \${msg}")
}
`;

/** A flow with an agent `a`, which gets a Brief from `editor`. */
export const withLines = (...lines) => `${declarations}flow Main {
  in Brief -> editor
  agent editor = llm(model: fast) out ready: { score: int } out revise: Brief
  editor.revise -> a
  ${lines.join("\n  ")}
  editor.ready -> out
}
`;
