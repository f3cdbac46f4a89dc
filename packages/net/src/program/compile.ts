import type { Diagnostic } from "@ain/spec/model";
import { netLimits } from "../limits.js";
import { parse } from "../syntax/parse.js";
import { Report } from "../syntax/report.js";
import type { FileSyntax, Head, Link, RuleSyntax } from "../syntax/tree.js";
import { lowerBody, type PlacedBody } from "./body.js";
import { addBuiltInRules } from "./built-ins.js";
import { Cells } from "./cells.js";
import {
  type Body,
  INTEGER,
  itemAt,
  knownKind,
  type NetProgram,
  pairKey,
  type Rule,
  showPair,
} from "./program.js";
import { Scope } from "./scope.js";
import { isSymmetric } from "./symmetry.js";

export interface CompiledNet {
  /** Undefined if there is a diagnostic. */
  readonly program: NetProgram | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

const START = { start: 0, end: 0 };
const NO_BODY: Body = { cells: [], wires: 0, links: [] };

/** Parses and checks the text of a net, and reports all its errors. Nothing is reduced. */
export function compileNet(text: string, { file }: { readonly file?: string } = {}): CompiledNet {
  const source = text.replace(/^\uFEFF/, "");
  const report = new Report(source);
  if (source.length > netLimits.sourceCharacters) {
    report.error("E-NET-LIMIT", START, `a net can have ${netLimits.sourceCharacters} characters at most`, {
      fix: "Build large data with a rule, or pass it as the message.",
    });
    return { program: undefined, diagnostics: report.diagnostics(file) };
  }
  const program = new Checker(parse(source, report), report).program();
  return {
    program: report.count === 0 ? { ...program, file } : undefined,
    diagnostics: report.diagnostics(file),
  };
}

class Checker {
  private readonly cells: Cells;
  private readonly rules = new Map<number, Rule>();
  private readonly bodies: PlacedBody[] = [];
  /** While a rule is broken, any pair might be the one that it is for. */
  private allRulesKnown: boolean;

  constructor(
    private readonly syntax: FileSyntax,
    private readonly report: Report,
  ) {
    this.cells = new Cells(syntax, report);
    this.allRulesKnown = syntax.unparsed.length === 0;
  }

  program(): NetProgram {
    const locate = this.report.locator(this.syntax.rules.map((rule) => rule.start));
    for (const rule of this.syntax.rules) this.addRule(rule, locate(rule.start)[0]);
    const { ports, main } = this.main();
    addBuiltInRules(this.cells.kinds, this.rules, main);
    if (this.allRulesKnown) for (const body of this.bodies) this.checkPairs(body);
    return { kinds: this.cells.kinds, rules: this.rules, ports, main };
  }

  private addRule(syntax: RuleSyntax, line: number): void {
    const { report } = this;
    const faultsBefore = report.count;
    const scope = new Scope(this.cells, report);
    const [left, right] = [this.bindPattern(syntax.left, scope), this.bindPattern(syntax.right, scope)];
    const branches = syntax.branches.map(({ guard, links }) => ({
      guard: guard && scope.checked(guard, "a condition"),
      body: this.body(links, scope),
    }));

    if (left === undefined || right === undefined) {
      this.allRulesKnown = false;
      return;
    }
    const earlier = this.rules.get(pairKey(left, right));
    if (earlier) {
      const message = `\`${showPair(this.cells.kinds, left, right)}\` has a rule already, on line ${earlier.line}`;
      report.error("E-NET-DUP-RULE", syntax, message, {
        fix: "Keep one. To choose by an integer, use `if` and `else`.",
      });
      return;
    }
    const rule = { left, right, branches, line };
    this.rules.set(pairKey(left, right), rule);
    if (report.count === faultsBefore && this.syntax.unparsed.length === 0) this.checkRule(rule, syntax);
  }

  private body(links: readonly Link[], scope: Scope): Body {
    const placed = lowerBody(links, scope);
    this.bodies.push(placed);
    return { cells: placed.cells, wires: placed.wires, links: placed.links };
  }

  private checkRule(rule: Rule, syntax: RuleSyntax): void {
    const sizes = rule.branches.map(({ body }) =>
      body.cells.reduce((sum, cell) => sum + cell.ports.length, 2 * body.links.length),
    );
    if (sizes.some((size) => size > netLimits.ruleTerms)) {
      this.report.error("E-NET-LIMIT", syntax, `a rule can build ${netLimits.ruleTerms} terms at most`, {
        fix: "Build the rest in another rule.",
      });
    } else if (rule.left === INTEGER && rule.right === INTEGER) {
      this.report.error("E-NET-TYPE", syntax, "two integers cannot have a rule", {
        fix: "Make one side a cell.",
      });
    } else if (rule.left === rule.right && !isSymmetric(rule, syntax.left.ports.length)) {
      this.report.error(
        "E-NET-SYMMETRY",
        syntax,
        "this rule builds another net when its two cells change places",
        {
          fix: "Treat both cells alike, or make them two kinds of cell.",
        },
      );
    }
  }

  private bindPattern(head: Head, scope: Scope): number | undefined {
    const kind = head.name ? this.cells.resolve(head.name, head.ports.length, head) : INTEGER;
    const declared = kind === undefined ? [] : itemAt(this.cells.kinds, kind).ports;
    for (const [index, port] of head.ports.entries()) {
      const integer = declared[index]?.integer;
      if (integer === false && port.integer) {
        this.report.error(
          "E-NET-TYPE",
          port,
          `this port of \`${head.name?.text}\` is a wire, not an integer`,
          {
            fix: "Put `int` before the port where the cell is declared.",
          },
        );
      }
      scope.bind(port, integer ? "integer" : integer === undefined || port.integer ? "unknown" : "wire");
    }
    return kind;
  }

  private main(): { ports: string[]; main: Body } {
    const { report, syntax } = this;
    const chosen = syntax.mains.find((main) => main.name.text === "main") ?? syntax.mains[0];
    if (!chosen && !syntax.unparsed.some((text) => /^net\b|\bmain\b/.test(text))) {
      report.error("E-NET-MAIN", START, "the file has no `net main`", {
        fix: "Add `net main(result) { ... }`.",
      });
    }
    let main = NO_BODY;
    for (const each of syntax.mains) {
      if (each !== chosen || each.name.text !== "main") {
        const details =
          each === chosen ? { fix: "Call it `main`.", replacement: "main" } : { fix: "Remove this one." };
        report.error("E-NET-MAIN", each.name, "a file has one net, which is called `main`", details);
      }
      const scope = new Scope(this.cells, report);
      for (const port of each.ports) {
        if (port.integer)
          report.error("E-NET-TYPE", port, "a port of `main` is a wire", { fix: "Remove `int`." });
        scope.bind(port, port.integer ? "unknown" : "wire");
      }
      const body = this.body(each.links, scope);
      if (each === chosen) main = body;
    }
    return { ports: chosen?.ports.map((port) => port.text) ?? [], main };
  }

  /** Pairs that are written out are checked here. The others can be known only when they meet. */
  private checkPairs(body: PlacedBody): void {
    for (const [index, link] of body.links.entries()) {
      const [left, right] = link.map((ref) => knownKind(ref, body));
      if (left === undefined || right === undefined || this.rules.has(pairKey(left, right))) continue;
      const pair = showPair(this.cells.kinds, left, right);
      const fix =
        left === INTEGER && right === INTEGER ? "Make one side a cell." : `Add \`rule ${pair} { ... }\`.`;
      this.report.error("E-NET-NO-RULE", itemAt(body.places, index), `no rule for \`${pair}\``, { fix });
    }
  }
}
