/** Follows the timers and I/O that a kind starts. */
import { AsyncLocalStorage, createHook } from "node:async_hooks";

const NOT_WORK = new Set(["PROMISE", "TickObject", "Microtask"]);

const current = new AsyncLocalStorage<readonly OwnWork[]>();
const watched = new Set<OwnWork>();
const owners = new Map<number, readonly OwnWork[]>();

const hook = createHook({
  init(id, type, _trigger, resource) {
    const works = NOT_WORK.has(type) ? undefined : current.getStore()?.filter((work) => watched.has(work));
    if (!works?.length) return;
    for (const work of works) work.resources.set(id, resource);
    owners.set(id, works);
  },
  destroy(id) {
    for (const work of owners.get(id) ?? []) work.resources.delete(id);
    owners.delete(id);
  },
});

export class OwnWork {
  readonly resources = new Map<number, { hasRef?(): boolean }>();

  /** As for Node itself, what is unreferenced, such as an idle socket, is not waited for. */
  get isUnderWay(): boolean {
    return [...this.resources.values()].some((resource) => !resource.hasRef || resource.hasRef());
  }

  watch<T>(code: () => T): T {
    watched.add(this);
    hook.enable();
    return current.run([...(current.getStore() ?? []).filter((work) => watched.has(work)), this], code);
  }

  /** For the host's own timers. */
  aside<T>(code: () => T): T {
    return current.run([], code);
  }

  /** The hooks slow every promise, so they are on only while a kind is watched. */
  close(): void {
    watched.delete(this);
    if (watched.size > 0) return;
    hook.disable();
    current.disable();
    owners.clear();
  }
}
