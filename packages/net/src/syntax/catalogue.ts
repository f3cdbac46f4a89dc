import type { DiagnosticEntry } from "@ain/spec/model";

/** The mended example is the example with `wrong` replaced. */
function entry(
  title: string,
  explanation: string,
  lines: readonly string[],
  wrong: string,
  right: string,
): DiagnosticEntry {
  const example = `${lines.join("\n")}\n`;
  return { title, explanation, example, mended: example.replace(wrong, right) };
}

const double = ["cell Double(result)", "rule Double(r) ~ int n { r ~ 2 * n }"];
const main = "net main(result) { Double(result) ~ 21 }";

/** The diagnostics of a net. A syntax error is `E-PARSE-01`, as in a flow. A code never changes its meaning. */
export const netDiagnosticCatalogue = {
  "E-NET-WIRE": entry(
    "A wire without two ends",
    "A wire is named exactly twice, and a pattern's naming of it is one of the two. `Dup` copies what is needed twice, and `Era` erases what is not needed.",
    [
      "cell First(result)",
      "rule First(r) ~ Cons(head, tail) { r ~ head }",
      "net main(result) { First(result) ~ Cons(1, Nil) }",
    ],
    "r ~ head",
    "r ~ head, Era ~ tail",
  ),
  "E-NET-CELL": entry(
    "A cell that is unknown, or declared twice",
    "A name with brackets or a capital is a cell. Each is built in or declared once, with a different name for each port.",
    [...double, "net main(result) { Doubel(result) ~ 21 }"],
    "Doubel",
    "Double",
  ),
  "E-NET-ARITY": entry(
    "A cell with the wrong number of ports",
    "A term or pattern lists as many ports as its cell's declaration does. The principal port is not listed: it is the one that `~` joins.",
    [...double, "net main(result) { result ~ Double(21, 2) }"],
    "result ~ Double(21, 2)",
    "Double(result) ~ 21",
  ),
  "E-NET-DUP-RULE": entry(
    "Two rules for one pair",
    "A pair has one rule, whichever way round it is written. Two would make the result depend on which was tried first.",
    [...double, "rule int n ~ Double(r) { r ~ n + n }", main],
    "rule int n ~ Double(r) { r ~ n + n }\n",
    "",
  ),
  "E-NET-NO-RULE": entry(
    "A pair with no rule",
    "A link joins the principal ports of two cells, and no rule says what they become. A pair that only arises during the reduction ends it with `net_failed`.",
    [...double, "net main(result) { Double(result) ~ Nil }"],
    "Nil",
    "21",
  ),
  "E-NET-TYPE": entry(
    "Not an integer, or not a condition",
    "Arithmetic reads the integers that a rule has matched: an `int n` pattern, and ports declared `int`. It cannot read a wire. A guard is a comparison, and a comparison stands nowhere else.",
    [
      "cell Add(result, left)",
      "rule Add(r, x) ~ int y { r ~ x + y }",
      "net main(result) { Add(result, 1) ~ 2 }",
    ],
    "left",
    "int left",
  ),
  "E-NET-SYMMETRY": entry(
    "A rule that tells two like cells apart",
    "Neither of two cells of one kind is the left one. Their rule must build the same net with the two exchanged, or the result would depend on the order of reduction.",
    ["cell Meet(result)", "rule Meet(a) ~ Meet(b) { a ~ 1, b ~ 2 }", "net main(x, y) { Meet(x) ~ Meet(y) }"],
    "b ~ 2",
    "b ~ 1",
  ),
  "E-NET-MAIN": entry(
    "No net to reduce",
    "A file has exactly one `net`, and its name is `main`.",
    [...double, "net start(result) { Double(result) ~ 21 }"],
    "start",
    "main",
  ),
  "E-NET-LIMIT": entry(
    "Too large",
    "An integer, an expression, a cell, a rule or the file passes a limit, which the message states.",
    [...double, "net main(result) { Double(result) ~ 10_000_000_000_000_000 }"],
    "10_000_000_000_000_000",
    "1_000_000_000_000_000",
  ),
} satisfies Record<string, DiagnosticEntry>;

export type NetDiagnosticCode = keyof typeof netDiagnosticCatalogue;
