import type { Json } from "@ain/spec/model";
import type { NetProgram } from "../program/program.js";
import { build, type Pair } from "./build.js";
import { decode } from "./decode.js";
import { encodeMessage } from "./encode.js";
import { Fault, reportingFaults } from "./fault.js";
import { aritiesOf, Heap, heapBytes } from "./heap.js";
import { kernelSource } from "./kernel.js";
import { Machine } from "./machine.js";
import { limitsOf, type ReduceOptions, reserve } from "./options.js";
import { type FreePort, printNet } from "./print.js";

export interface NetResult {
  /** A line `port ~ term` for each free port. */
  readonly normal_form: string;
  /** What the first port holds, if JSON can say it. */
  readonly value?: Json;
  readonly interactions: number;
  /** From building the net to its last interaction. */
  readonly seconds: number;
}

/** `net main` in a heap: its free ports, and the links that start it. */
export interface Loaded {
  readonly ports: readonly FreePort[];
  readonly links: readonly Pair[];
}

/** A net in its normal form. */
export interface Reduced {
  readonly heap: Heap;
  readonly ports: readonly FreePort[];
  readonly interactions: number;
  readonly seconds: number;
}

/** Long enough that what is done between two is lost in it, and short enough that an idle thread hardly waits. */
export const SLICE = 4096;

export function load(heap: Heap, program: NetProgram, message: Json | undefined): Loaded {
  const inputs = message === undefined ? [] : encodeMessage(heap, program, message);
  const free = program.ports.slice(0, program.ports.length - inputs.length);
  const ports = free.map((name) => ({ name, wire: heap.wire() }));
  return {
    ports,
    links: build(heap, program.main, { slots: [...ports.map((port) => port.wire), ...inputs] }),
  };
}

export function privateMachine(program: NetProgram, source: string, memoryMb: number): Machine {
  return reserve(
    memoryMb,
    () => new Machine(new Heap(new ArrayBuffer(heapBytes(memoryMb)), aritiesOf(program)), source),
  );
}

/** Reduces on this thread, from an empty heap. It throws a `Fault` if that cannot be done. */
export function reduceOn(
  machine: Machine,
  program: NetProgram,
  message: Json | undefined,
  limit: number,
): Reduced {
  const began = performance.now();
  machine.clear();
  const { ports, links } = load(machine.heap, program, message);
  for (const [a, b] of links) machine.link(a, b);
  let interactions = 0;
  while (machine.waiting > 0) {
    interactions += machine.run(SLICE);
    if (interactions > limit) throw new Fault({ is: "interactions", limit });
  }
  return { heap: machine.heap, ports, interactions, seconds: (performance.now() - began) / 1000 };
}

export function resultOf(program: NetProgram, { heap, ports, interactions, seconds }: Reduced): NetResult {
  const normal_form = printNet(heap, program, ports);
  const decoded = ports[0] && decode(heap, program, ports[0].wire);
  return { normal_form, ...(decoded && "value" in decoded ? decoded : {}), interactions, seconds };
}

/** Reduces a net to its normal form on the calling thread, which it holds until then. */
export function reduceNet(program: NetProgram, options: ReduceOptions = {}): NetResult {
  const { maxInteractions, maxMemoryMb } = limitsOf(options);
  const machine = privateMachine(program, kernelSource(program), maxMemoryMb);
  return resultOf(
    program,
    reportingFaults(program, () => reduceOn(machine, program, options.message, maxInteractions)),
  );
}
