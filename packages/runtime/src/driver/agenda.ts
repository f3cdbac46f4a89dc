import TinyQueue from "tinyqueue";

interface Entry<T> {
  readonly due: number;
  readonly order: number;
  readonly item: T;
}

/** Items by when they are due, then by when they were added. Those that have lapsed are dropped unseen. */
export class Agenda<T> {
  private heap = Agenda.heapOf<T>([]);
  private added = 0;
  private sweepAt = 1024;

  constructor(private readonly isLive: (item: T) => boolean) {}

  private static heapOf<T>(entries: Entry<T>[]): TinyQueue<Entry<T>> {
    return new TinyQueue(entries, (a, b) => a.due - b.due || a.order - b.order);
  }

  add(due: number, item: T): void {
    this.heap.push({ due, order: this.added++, item });
    if (this.heap.length < this.sweepAt) return;
    this.heap = Agenda.heapOf(this.heap.data.filter((entry) => this.isLive(entry.item)));
    this.sweepAt = Math.max(1024, 2 * this.heap.length);
  }

  peek(): { readonly due: number; readonly item: T } | undefined {
    for (let top = this.heap.peek(); top; top = this.heap.peek()) {
      if (this.isLive(top.item)) return top;
      this.heap.pop();
    }
    return undefined;
  }
}
