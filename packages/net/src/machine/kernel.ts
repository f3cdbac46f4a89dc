/**
 * Compiles a program's rules to JavaScript. The code is made of this folder's own text and of numbers:
 * no name or other text of the source is in it, so a net cannot run code of its own.
 */
import { INTEGER, type NetProgram } from "../program/program.js";
import type { Fault } from "./fault.js";
import { ruleCode } from "./rule-code.js";

/** What the code is given: the arrays that it works on, and the paths too rare to be worth compiling. */
export interface KernelHost {
  /** The heap's words and free lists. */
  readonly H: Int32Array;
  readonly F: Int32Array;
  /** The stack of links still to be made, most of them active pairs, and in `N[0]` how many words it holds. */
  readonly S: Int32Array;
  readonly N: Int32Array;
  readonly stackFull: Fault;
  /** Puts a pair back on the stack, once the free lists have so many nodes of each size. */
  restock(a: number, b: number, needs: readonly (readonly [size: number, count: number])[]): void;
  box(value: number): number;
  unbox(box: number): number;
  release(box: number): void;
  meet(wire: number, term: number): number;
  adopt(cell: number): number;
  noRule(left: number, right: number): never;
  overflow(rule: number): never;
  zeroDivisor(rule: number): never;
}

/** Makes so many interactions at most, and gives how many of them are left unmade. */
export type Kernel = (fuel: number) => number;

/** In the loop, `x` and `y` are headers: 0 is a private wire, 1 a published one, and any odd one is published. */
export function kernelSource(program: NetProgram): string {
  const rules = [...program.rules].map(
    ([key, rule]) => `const rule${key} = ${ruleCode(program, rule, key)};`,
  );
  return `"use strict";
const { H, F, S, N, stackFull, restock, box, unbox, release, meet, adopt, noRule, overflow, zeroDivisor } = host;
${rules.join("\n")}
const throughWire = (wire, term) => {
  let next = 0;
  if (H[wire] === 1) next = meet(wire, term);
  else if ((next = H[wire + 1]) === 0) H[wire + 1] = term;
  else { H[wire] = ~F[2]; F[2] = wire; }
  if (next !== 0) { const n = N[0]; S[n] = term; S[n + 1] = next; N[0] = n + 2; }
};
return (fuel) => {
  for (let n = N[0]; n > 0 && fuel > 0; n = N[0]) {
    let a = S[n - 2 | 0], b = S[n - 1 | 0];
    N[0] = n - 2;
    let x = a & 1 ? ${2 * INTEGER} : H[a], y = b & 1 ? ${2 * INTEGER} : H[b];
    if (x < y) { const term = a, header = x; a = b; b = term; x = y; y = header; }
    switch (x) {
${dispatch(program)}
    }
    if (y < 2) throughWire(b, a);
    else if ((x | y) & 1) { S[n - 2] = x & 1 ? adopt(a) : a; S[n - 1] = y & 1 ? adopt(b) : b; N[0] = n; }
    else noRule(x >> 1, y >> 1);
  }
  return fuel;
};`;
}

function dispatch(program: NetProgram): string {
  const byHigher = new Map<number, string>();
  for (const [key, { left, right }] of program.rules) {
    const [higher, lower, terms] = left >= right ? [left, right, "a, b"] : [right, left, "b, a"];
    const call = `case ${2 * lower}: fuel = rule${key}(${terms}, fuel) | 0; continue;`;
    byHigher.set(higher, `${byHigher.get(higher) ?? ""} ${call}`);
  }
  return [...byHigher]
    .map(([kind, cases]) => `      case ${2 * kind}: switch (y) {${cases} } break;`)
    .join("\n");
}

let instances = 0;

export function instantiateKernel(source: string, host: KernelHost): Kernel {
  // V8 builds the arrays' addresses into the machine code only while a function has one closure, and it
  // shares functions between equal sources. The count keeps the sources apart.
  return new Function("host", `${source}\n// ${instances++}`)(host);
}
