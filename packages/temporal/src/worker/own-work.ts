/** Tells whether a kind has timers or I/O of its own under way, beside the effects that it waits for. */
import { AsyncLocalStorage, createHook } from "node:async_hooks";

const NOT_WORK = new Set(["PROMISE", "TickObject", "Microtask"]);

const current = new AsyncLocalStorage<OwnWork>();
const owners = new Map<number, OwnWork>();
let watchers = 0;

const hook = createHook({
  init(id, type, _trigger, resource) {
    const work = NOT_WORK.has(type) ? undefined : current.getStore();
    if (!work?.isWatched) return;
    work.resources.set(id, resource);
    owners.set(id, work);
  },
  destroy(id) {
    owners.get(id)?.resources.delete(id);
    owners.delete(id);
  },
});

export class OwnWork {
  readonly resources = new Map<number, { hasRef?(): boolean }>();
  isWatched = false;

  /** As for Node itself, what is unreferenced, such as an idle socket, is not waited for. */
  get isUnderWay(): boolean {
    return [...this.resources.values()].some((resource) => !resource.hasRef || resource.hasRef());
  }

  watch<T>(code: () => T): T {
    this.isWatched = true;
    if (watchers++ === 0) hook.enable();
    return current.run(this, code);
  }

  /** For the worker's own timers. */
  aside(code: () => void): void {
    current.exit(code);
  }

  /** The hook slows every promise, so it is on only while a kind runs. */
  close(): void {
    this.isWatched = false;
    for (const id of this.resources.keys()) owners.delete(id);
    if (--watchers === 0) hook.disable();
  }
}
