/**
 * In a worker, `process.exit` or a throw outside any promise would end all the work of the thread, and leave
 * the writes that others have in flight in doubt. Here it is traced to the work that caused it, and ends only that.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { describeThrown } from "../driver/thrown.js";

type Blame = (cause: string) => void;

let blames: AsyncLocalStorage<Blame> | undefined;

function intercept(): AsyncLocalStorage<Blame> {
  const storage = new AsyncLocalStorage<Blame>();
  const exit = process.exit.bind(process);
  process.exit = (code) => {
    const blame = storage.getStore();
    if (!blame) return exit(code);
    const cause = `process.exit(${code ?? ""}) was called`;
    blame(cause);
    throw new Error(cause);
  };
  const onUncaught = (error: unknown): void => {
    const blame = storage.getStore();
    if (blame) return blame(`uncaught error: ${describeThrown(error).message}`);
    // Nobody can be blamed, so the thread dies of it after all.
    process.off("uncaughtException", onUncaught).off("unhandledRejection", onUncaught);
    process.nextTick(() => {
      throw error;
    });
  };
  process.on("uncaughtException", onUncaught).on("unhandledRejection", onUncaught);
  return storage;
}

/** Tracing slows every promise of the thread on Node 20, so it begins with the first call. */
export function contained<T>(blame: Blame, work: () => T): T {
  blames ??= intercept();
  return blames.run(blame, work);
}
