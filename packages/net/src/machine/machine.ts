import { Fault, noRule } from "./fault.js";
import { type Heap, MB, STACK_SHARE } from "./heap.js";
import { instantiateKernel, type Kernel } from "./kernel.js";
import { adopt, meet, publish } from "./sharing.js";

/** One thread's reducer: the compiled rules, and a private stack of active pairs. */
export class Machine {
  private readonly stack: Int32Array;
  private readonly used = new Int32Array(1);
  private readonly stackFull: Fault;
  private readonly kernel: Kernel;

  constructor(
    readonly heap: Heap,
    source: string,
    threads = 1,
  ) {
    this.stack = new Int32Array(2 * Math.floor((heap.memoryMb * MB * STACK_SHARE) / 8 / threads));
    this.stackFull = new Fault({ is: "memory", limit: heap.memoryMb });
    this.kernel = instantiateKernel(source, {
      H: heap.words,
      F: heap.free,
      S: this.stack,
      N: this.used,
      stackFull: this.stackFull,
      restock: (a, b, needs) => {
        for (const [size, count] of needs) heap.stock(size, count);
        this.link(a, b);
      },
      box: (value) => heap.box(value),
      unbox: (box) => heap.valueOf(box),
      release: (box) => heap.release(box),
      meet: (wire, term) => meet(heap, wire, term),
      adopt: (cell) => adopt(heap, cell),
      noRule,
      overflow(rule) {
        throw new Fault({ is: "overflow", rule });
      },
      zeroDivisor(rule) {
        throw new Fault({ is: "zero_divisor", rule });
      },
    });
  }

  /** The links that wait their turn. */
  get waiting(): number {
    return (this.used[0] ?? 0) / 2;
  }

  clear(): void {
    this.used[0] = 0;
    this.heap.clear();
  }

  link(a: number, b: number): void {
    const used = 2 * this.waiting;
    if (used === this.stack.length) throw this.stackFull;
    this.stack[used] = a;
    this.stack[used + 1] = b;
    this.used[0] = used + 2;
  }

  /** Makes so many interactions at most, and gives how many it made. */
  run(fuel: number): number {
    return fuel - this.kernel(fuel);
  }

  /**
   * Publishes every other pair, oldest first, as far as they fit. In a recursion the older of two pairs is the
   * larger task, so the older half would be nearly all the work, and the threads would pass it to and fro.
   */
  giveHalf(into: Int32Array): number {
    const { stack, heap } = this;
    const used = 2 * this.waiting;
    const given = Math.min(into.length, 2 * Math.floor(this.waiting / 2));
    for (let word = 0; word < given; word++) {
      const from = 2 * word - (word % 2);
      const term = stack[from] ?? 0;
      publish(heap, term);
      into[word] = term;
      stack[word] = stack[from + 2] ?? 0;
    }
    stack.copyWithin(given, 2 * given, used);
    this.used[0] = used - given;
    return given;
  }
}
