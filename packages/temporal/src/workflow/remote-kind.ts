/**
 * A TypeScript kind, seen from the workflow. It runs in an activity until it answers or waits for an effect.
 * The effect is then performed here, as any other, and the kind runs again with the result on its record.
 */
import type { Kind } from "@ain/runtime";
import { AgentError, thrownFailure } from "@ain/runtime/engine";
import type { Ask, KindRecord, KindRound, KindTask } from "../protocol.js";

export function remoteKind(
  node: string,
  record: KindRecord,
  runRound: (task: KindTask, signal: AbortSignal) => Promise<KindRound>,
): Kind {
  return async (msg, context) => {
    const { asks, results } = record;
    const known = new Set(results.map(({ ask }) => ask));
    let wake = (): void => undefined;
    const perform = async ({ effect, args }: Ask, ask: number): Promise<void> => {
      const result = await context.perform(effect, args).then(
        (value) => ({ ask, value }),
        (error) => ({ ask, failure: thrownFailure(error) }),
      );
      if (!known.has(ask) && !context.signal.aborted) results.push(result);
      wake();
    };

    // After a resume the driver expects to be asked for all of the record again.
    asks.forEach(perform);
    for (;;) {
      const task = {
        node,
        msg,
        args: context.args,
        state: context.state,
        asks: [...asks],
        results: [...results],
      };
      const { asks: more, end } = await runRound(task, context.signal);
      for (const ask of more) void perform(ask, asks.push(ask) - 1);
      if (end && "failure" in end) throw new AgentError(end.failure);
      if (end) {
        context.state = end.state;
        return context.port(end.port, end.value);
      }
      while (results.length === task.results.length) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
  };
}
