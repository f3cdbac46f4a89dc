import { netLimits } from "../limits.js";
import type { Report } from "../syntax/report.js";
import type { BinaryOperator, Name, NamedTerm, Term } from "../syntax/tree.js";
import type { Cells } from "./cells.js";
import type { Expression } from "./program.js";

/** A name that a pattern or `net main` binds. What it holds is unknown if its cell is. */
export interface Slot {
  readonly name: Name;
  readonly index: number;
  readonly holds: "wire" | "integer" | "unknown";
}

type Type = "an integer" | "a condition";

const ZERO: Expression = { is: "number", value: 0 };

function signature(operator: BinaryOperator): { operands: Type; result: Type } {
  if (operator === "&&" || operator === "||") return { operands: "a condition", result: "a condition" };
  return { operands: "an integer", result: "+-*/%".includes(operator) ? "an integer" : "a condition" };
}

/** The names that a rule's branches share, and the arithmetic over them. */
export class Scope {
  readonly slots = new Map<string, Slot>();
  /** Names whose fault is reported, and whose count of uses then says nothing. */
  readonly excused = new Set<string>();
  private size = 0;

  constructor(
    readonly cells: Cells,
    readonly report: Report,
  ) {}

  bind(name: Name, holds: Slot["holds"]): void {
    const index = this.size++;
    if (this.slots.has(name.text)) {
      this.excused.add(name.text);
      this.report.error("E-NET-WIRE", name, `\`${name.text}\` names two ports`, { fix: "Rename one." });
      return;
    }
    if (this.cells.isCellName(name)) {
      this.excused.add(name.text);
      this.report.error("E-NET-WIRE", name, `\`${name.text}\` is a cell's name, where a port's is needed`, {
        fix: "Use a name in lower case. A rule sees two cells; matching a third takes another rule.",
      });
    }
    this.slots.set(name.text, { name, index, holds });
  }

  private expression(term: Term, wanted: Type, depth = 0): Expression {
    if (depth > netLimits.expressionDepth) throw new TooDeep();
    if (term.is === "name") return this.variable(term, wanted);
    if (term.is === "number") {
      this.expect(term, wanted, "an integer");
      if (!Number.isSafeInteger(term.value)) {
        this.report.error("E-NET-LIMIT", term, `an integer can be ${Number.MAX_SAFE_INTEGER} at most`);
      }
      return { is: "number", value: term.value };
    }
    if (term.is === "unary") {
      const type = term.operator === "-" ? "an integer" : "a condition";
      this.expect(term, wanted, type);
      const operand = this.expression(term.operand, type, depth + 1);
      return term.operator === "!"
        ? { is: "not", operand }
        : { is: "binary", operator: "-", left: ZERO, right: operand };
    }
    const { operands, result } = signature(term.operator);
    this.expect(term, wanted, result);
    const left = this.expression(term.left, operands, depth + 1);
    return {
      is: "binary",
      operator: term.operator,
      left,
      right: this.expression(term.right, operands, depth + 1),
    };
  }

  /** A whole expression, which is reported once if it is too deep. */
  checked(term: Term, wanted: Type): Expression {
    try {
      return this.expression(term, wanted);
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error;
      this.report.error(
        "E-NET-LIMIT",
        term,
        `an expression can be ${netLimits.expressionDepth} operators deep at most`,
      );
      return ZERO;
    }
  }

  private variable(term: NamedTerm, wanted: Type): Expression {
    const { name } = term;
    const slot = term.args ? undefined : this.slots.get(name.text);
    if (slot && slot.holds !== "wire") {
      this.expect(term, wanted, "an integer");
      return { is: "slot", index: slot.index };
    }
    this.excuse(term);
    if (term.args || this.cells.isCellName(name)) {
      this.expect(term, wanted, "a cell");
    } else if (slot) {
      this.expect(term, wanted, "a wire");
    } else {
      const integers = [...this.slots.values()]
        .filter((each) => each.holds !== "wire")
        .map((each) => each.name.text);
      const details = this.report.suggest(name, integers, ADVICE["a wire"]);
      if (details.replacement) this.excused.add(details.replacement);
      this.report.error(
        "E-NET-TYPE",
        name,
        `\`${name.text}\` is not an integer that this rule has matched`,
        details,
      );
    }
    return ZERO;
  }

  private excuse(whole: Term): void {
    const terms = [whole];
    for (const term of terms) {
      if (term.is !== "name") continue;
      this.excused.add(term.name.text);
      for (const arg of term.args ?? []) terms.push(arg);
    }
  }

  private expect(term: Term, expected: Type, found: keyof typeof ADVICE): void {
    if (expected === found) return;
    this.report.error("E-NET-TYPE", term, `this is ${found}, where ${expected} is needed`, {
      expected,
      found,
      fix: ADVICE[found],
    });
  }
}

const ADVICE = {
  "an integer": "Compare it with something, as in `n != 0`.",
  "a condition": "Put it in a guard: `if ... { } else { }`.",
  "a cell": "Arithmetic and ports declared `int` take integers only.",
  "a wire":
    "A wire's value is known only once a rule meets it as `int n`. Join the wire to a cell with such a rule.",
};

class TooDeep {}
