/**
 * Compiles a program's rules to JavaScript. The code is made of this folder's own text and of numbers:
 * no name or other text of the source is in it, so a net cannot run code of its own.
 */
import { INTEGER, type Program } from "../program/program.js";
import { ruleCode } from "./rule-code.js";

/** What the code is given: the arrays that it works on, and the paths too rare to be worth compiling. */
export interface KernelHost {
  /** The heap's words and free lists. */
  readonly H: Int32Array;
  readonly F: Int32Array;
  /** The stack of active pairs, and in `N[0]` how many of its words are used. */
  readonly S: Int32Array;
  readonly N: Int32Array;
  refill(size: number): number;
  box(value: number): number;
  unbox(box: number): number;
  meet(wire: number, term: number): number;
  adopt(cell: number): number;
  stackFull(): never;
  noRule(left: number, right: number): never;
  overflow(rule: number): never;
  zeroDivisor(rule: number): never;
}

export interface Kernel {
  /** Joins any two terms. */
  link(a: number, b: number): void;
  /** Makes so many interactions at most, and gives how many of them are left unmade. */
  run(fuel: number): number;
}

/** A header of 0 is a private wire, and 1 a published one. `attach` knows that its first term is no wire. */
const LINKING = `
const push = (a, b) => {
  const n = N[0];
  if (n >= S.length) stackFull();
  S[n] = a; S[n + 1] = b; N[0] = n + 2;
};
const attach = (a, b) => {
  while ((b & 1) === 0) {
    const header = H[b];
    if (header > 1) break;
    if (header === 1) { b = meet(b, a) | 0; if (b === 0) return; continue; }
    const next = H[b + 1];
    if (next === 0) { H[b + 1] = a; return; }
    H[b] = ~F[2]; F[2] = b; b = next;
  }
  push(a, b);
};
const link = (a, b) => {
  while ((a & 1) === 0) {
    const header = H[a];
    if (header > 1) break;
    if (header === 1) { a = meet(a, b) | 0; if (a === 0) return; continue; }
    const next = H[a + 1];
    if (next === 0) { H[a + 1] = b; return; }
    H[a] = ~F[2]; F[2] = a; a = next;
  }
  attach(a, b);
};`;

export function kernelSource(program: Program): string {
  const rules = [...program.rules].map(
    ([key, rule]) => `const rule${key} = ${ruleCode(program, rule, key)};`,
  );
  return `"use strict";
const { H, F, S, N, refill, box, unbox, meet, adopt, stackFull, noRule, overflow, zeroDivisor } = host;
${LINKING}
${rules.join("\n")}
const run = (fuel) => {
  for (let n = N[0]; n > 0 && fuel > 0; n = N[0]) {
    let a = S[n - 2], b = S[n - 1];
    N[0] = n - 2;
    let x = a & 1 ? ${2 * INTEGER} : H[a], y = b & 1 ? ${2 * INTEGER} : H[b];
    if ((x | y) & 1) {
      if (x & 1) a = adopt(a) | 0;
      if (y & 1) b = adopt(b) | 0;
    }
    x >>= 1; y >>= 1;
    if (x < y) { const term = a, kind = x; a = b; b = term; x = y; y = kind; }
    switch (x) {
${dispatch(program)}
    }
    noRule(x, y);
  }
  return fuel;
};
return { link, run };`;
}

function dispatch(program: Program): string {
  const byHigher = new Map<number, string>();
  for (const [key, { left, right }] of program.rules) {
    const [higher, lower, terms] = left >= right ? [left, right, "a, b"] : [right, left, "b, a"];
    const call = `case ${lower}: fuel = rule${key}(${terms}, fuel); continue;`;
    byHigher.set(higher, `${byHigher.get(higher) ?? ""} ${call}`);
  }
  return [...byHigher].map(([kind, cases]) => `      case ${kind}: switch (y) {${cases} } break;`).join("\n");
}

let instances = 0;

export function instantiateKernel(source: string, host: KernelHost): Kernel {
  // V8 builds the arrays' addresses into the machine code only while a function has one closure, and it
  // shares functions between equal sources. The count keeps the sources apart.
  return new Function("host", `${source}\n// ${instances++}`)(host);
}
