import { CancellationScope, condition, sleep } from "@temporalio/workflow";

/** A scope that only its holder cancels. Cancelling the workflow must reach the engine first, which books what is lost. */
export function ownScope(): CancellationScope {
  return new CancellationScope({ cancellable: true, parent: new CancellationScope({ cancellable: false }) });
}

/** Resolves once no promise is left to run. Temporal looks at a condition at once, and again at that point. */
export function nextTurn(): Promise<void> {
  let looks = 0;
  return CancellationScope.nonCancellable(() => condition(() => looks++ > 0));
}

/** Ends the workflow task, and goes on in a later one. */
export function nextTask(): Promise<void> {
  return CancellationScope.nonCancellable(() => sleep(1));
}

export function setTimer(delayMs: number, task: () => void): () => void {
  const scope = ownScope();
  scope.run(() => sleep(delayMs)).then(task, () => undefined);
  return () => scope.cancel();
}
