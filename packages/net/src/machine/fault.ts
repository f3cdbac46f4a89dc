import { ainError, type CodedError } from "@ain/spec/model";
import { type NetProgram, showPair } from "../program/program.js";

/** Why a reduction ended early. It is plain data, so a worker can hand it back. */
export type FaultFacts =
  | { readonly is: "memory" | "interactions"; readonly limit: number }
  | { readonly is: "no_rule"; readonly left: number; readonly right: number }
  | { readonly is: "overflow" | "zero_divisor"; readonly rule?: number };

export class Fault {
  constructor(readonly facts: FaultFacts) {}
}

export function failure(facts: FaultFacts, program: NetProgram): CodedError {
  const failed = (message: string, fix: string): CodedError =>
    ainError("net_failed", program.file === undefined ? message : `${program.file}: ${message}`, { fix });
  switch (facts.is) {
    case "memory":
      return failed(
        `the net outgrew its limit of ${facts.limit} MB`,
        "Look for a rule that builds without end, or raise the limit with `maxMemoryMb: N`.",
      );
    case "interactions":
      return failed(
        `the net has no normal form within its limit of ${facts.limit} interactions`,
        "Look for rules that call each other without end, or raise the limit with `maxInteractions: N`.",
      );
    case "no_rule": {
      const pair = showPair(program.kinds, facts.left, facts.right);
      return failed(`no rule for \`${pair}\``, `Add \`rule ${pair} { ... }\`, or keep the two from meeting.`);
    }
    case "overflow":
      return failed(
        `integer overflow in ${showPlace(program, facts.rule)}`,
        `Keep integers within ±${Number.MAX_SAFE_INTEGER}.`,
      );
    case "zero_divisor":
      return failed(`division by zero in ${showPlace(program, facts.rule)}`, "Test the divisor in a guard.");
  }
}

function showPlace(program: NetProgram, key: number | undefined): string {
  const rule = key === undefined ? undefined : program.rules.get(key);
  if (!rule) return "`net main`";
  return `the rule for \`${showPair(program.kinds, rule.left, rule.right)}\`, on line ${rule.line}`;
}

/** Does the work, and turns a fault into the error that users see. */
export function reportingFaults<T>(program: NetProgram, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Fault ? failure(error.facts, program) : error;
  }
}

export function noRule(left: number, right: number): never {
  throw new Fault({ is: "no_rule", left, right });
}
