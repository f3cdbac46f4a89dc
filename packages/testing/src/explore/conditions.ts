/** Watches the conditions in agents' arguments: which way each went, and how near it came to the other. */
import { type Activation, agentNames, type Node, type Program } from "@ain/runtime/engine";
import { compileExpr, type Expr, isOperation, type Json, operandsOf } from "@ain/spec/model";
import { comparedIn } from "./expressions.js";

/** A test with no `&&`, `||` or `!` round it. */
export interface Condition {
  readonly id: number;
}

export interface Reading {
  readonly holds: boolean;
  readonly left?: Json | undefined;
  readonly right?: Json | undefined;
}

export type Listener = (condition: Condition, reading: Reading) => void;

/** Gives the value of a condition, and undefined for any other expression or for one that fails. */
type Watch = (activation: Activation) => boolean | undefined;

/** `left - right`, if both are numbers. */
export function gapOf({ left, right }: Partial<Reading> = {}): number | undefined {
  return typeof left === "number" && typeof right === "number" ? left - right : undefined;
}

/** Has the program's agents report to the listener before they start. It changes nothing that they do. */
export function watchConditions({ spec, nodes }: Program, listener: Listener): void {
  let count = 0;

  function watchNode(node: Node): Watch[] {
    const names = agentNames(spec, node.flow);
    // The engine reports what fails. A name such as a fallback's `error` is out of scope here.
    const quietly = (expr: Expr): ((activation: Activation) => Json | undefined) => {
      const evaluate = attempt(() => compileExpr(expr, names));
      return (activation) => evaluate && attempt(() => evaluate(activation));
    };

    function test(expr: Expr): Watch {
      if (isOperation(expr) && expr.op === "not") {
        const inner = test(expr.of);
        return (activation) => {
          const holds = inner(activation);
          return holds === undefined ? holds : !holds;
        };
      }
      if (isOperation(expr) && (expr.op === "&&" || expr.op === "||")) {
        const [left, right, goesOn] = [test(expr.left), test(expr.right), expr.op === "&&"];
        return (activation) => {
          const first = left(activation);
          return first === goesOn ? right(activation) : first;
        };
      }
      const condition = { id: count++ };
      const [whole, left, right] = [expr, ...(comparedIn(expr) ?? [])].map(quietly);
      const inner = operandsOf(expr).flatMap(nested);
      return (activation) => {
        for (const watch of inner) watch(activation);
        const holds = whole?.(activation);
        if (typeof holds !== "boolean") return undefined;
        listener(condition, { holds, left: left?.(activation), right: right?.(activation) });
        return holds;
      };
    }

    function nested(expr: Expr): Watch[] {
      if (!isOperation(expr)) return operandsOf(expr).flatMap(nested);
      if (expr.op === "for") return nested(expr.in);
      if (expr.op === "approve") return [];
      if (comparedIn(expr) || ["&&", "||", "not"].includes(expr.op)) return [test(expr)];
      if (expr.op === "if") {
        const [decides, yes, no] = [test(expr.test), nested(expr.yes), nested(expr.no)];
        return [(activation) => void (decides(activation) ? yes : no).map((watch) => watch(activation))];
      }
      const divides = (expr.op === "/" || expr.op === "%") && isOperation(expr.right);
      return divides
        ? [...nested(expr.left), test({ op: "==", left: expr.right, right: 0 })]
        : operandsOf(expr).flatMap(nested);
    }

    const args = Object.values(node.spec.args ?? {});
    if (node.resolved.builtin !== "route") return args.flatMap(nested);
    const tests = args.map(test);
    return [(activation) => tests.some((watch) => watch(activation) !== false)];
  }

  for (const node of nodes.values()) {
    // The arguments of a flow or kind that is a tool read its model's message, and not its own.
    const watches = node.parent?.tool ? [] : watchNode(node);
    const { behaviour } = node;
    if (watches.length === 0) continue;
    node.behaviour = {
      ...behaviour,
      start(run, activation) {
        for (const watch of watches) watch(activation);
        behaviour.start(run, activation);
      },
    };
  }
}

function attempt<Value>(compute: () => Value): Value | undefined {
  try {
    return compute();
  } catch {
    return undefined;
  }
}
