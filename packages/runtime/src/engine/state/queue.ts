/** First in, first out, in constant time, which `Array.shift` is not for long arrays. */
export interface Queue<T> {
  items: (T | undefined)[];
  head: number;
  tail: number;
}

export function newQueue<T>(): Queue<T> {
  return { items: [], head: 0, tail: 0 };
}

export function push<T>(queue: Queue<T>, item: T): void {
  queue.items[queue.tail++] = item;
}

export function peek<T>(queue: Queue<T>): T | undefined {
  return queue.head === queue.tail ? undefined : queue.items[queue.head];
}

export function shift<T>(queue: Queue<T>): T | undefined {
  if (queue.head === queue.tail) return undefined;
  const item = queue.items[queue.head];
  queue.items[queue.head++] = undefined;
  if (queue.head === queue.tail) {
    queue.head = queue.tail = 0;
  } else if (queue.head > 1024 && queue.head * 2 > queue.tail) {
    queue.items = queue.items.slice(queue.head, queue.tail);
    queue.tail -= queue.head;
    queue.head = 0;
  }
  return item;
}

export function itemsOf<T>(queue: Queue<T> | undefined): T[] {
  return (queue?.items.slice(queue.head, queue.tail) ?? []) as T[];
}
