import { Fault, type FaultFacts } from "../machine/fault.js";
import { Heap } from "../machine/heap.js";
import { Machine } from "../machine/machine.js";
import { Board } from "./board.js";

export interface Task {
  readonly source: string;
  readonly arities: readonly number[];
  readonly heap: SharedArrayBuffer;
  readonly board: SharedArrayBuffer;
  /** The terms that start the net, to be linked two by two. */
  readonly links: Int32Array;
  /** Interactions between two looks at the board. */
  readonly slice: number;
  readonly maxInteractions: number;
}

export interface TaskResult {
  /** Of this thread. */
  readonly interactions: number;
  readonly fault?: FaultFacts;
}

/** A theft costs its victim a system call. A thief that got less work than this waits before the next. */
const SLICES_WORTH_A_THEFT = 4;
const [SHORTEST_REST_MS, LONGEST_REST_MS] = [0.02, 2];

/** One thread's part in a reduction, until it ends. */
export function work(task: Task): TaskResult {
  const board = new Board(task.board);
  const thread = board.join();
  if (board.stopped) return { interactions: 0 };
  const machine = new Machine(new Heap(task.heap, task.arities, thread), task.source, board.threads);
  let [interactions, rest] = [0, 0];
  try {
    for (let links = thread === 0 ? task.links : board.steal(thread); links; links = board.steal(thread)) {
      for (let word = 0; word < links.length; word += 2) machine.link(links[word] ?? 0, links[word + 1] ?? 0);
      const made = drain(machine, board, task);
      interactions += made;
      board.becomeIdle();
      const wasWorthIt = made >= SLICES_WORTH_A_THEFT * task.slice;
      rest = wasWorthIt ? 0 : Math.min(LONGEST_REST_MS, 2 * rest + SHORTEST_REST_MS);
      if (rest > 0) board.rest(rest);
    }
    return { interactions };
  } catch (error) {
    board.stop();
    if (error instanceof Fault) return { interactions, fault: error.facts };
    throw error;
  }
}

function drain(machine: Machine, board: Board, { slice, maxInteractions }: Task): number {
  const give = (into: Int32Array): number => machine.giveHalf(into);
  let interactions = 0;
  while (machine.waiting > 0 && !board.stopped) {
    if (machine.waiting > 1 && interactions > 0) board.serveThief(give);
    const made = machine.run(slice);
    interactions += made;
    if (board.count(made) > maxInteractions) throw new Fault({ is: "interactions", limit: maxInteractions });
    machine.heap.handBack();
  }
  return interactions;
}
