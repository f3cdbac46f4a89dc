// A node is a state that invokes a promise actor. XState stores nothing, so it has no durable rows.
import { assign, createActor, createMachine, fromPromise, toPromise } from "xstate";
import {
  doubledSum,
  expect,
  heapPerRun,
  oneByOne,
  range,
  rate,
  serve,
  sum,
  timed,
} from "../support/measure.mjs";

const increment = fromPromise(async ({ input }) => input + 1);
const double = fromPromise(async ({ input }) => input * 2);
const keep = assign({ n: ({ event }) => event.output });

const node = (...exits) => ({
  invoke: {
    src: increment,
    input: ({ context }) => context.n,
    onDone: exits.map((exit) => ({ ...exit, actions: keep })),
  },
});

const machine = (states, context = { n: 0 }) =>
  createMachine({
    context,
    initial: "a",
    states: { ...states, end: { type: "final" } },
    output: ({ context }) => context.n,
  });

function run(logic, input) {
  const actor = createActor(logic, { input });
  const output = toPromise(actor);
  actor.start();
  return output;
}

const pipeline = () =>
  machine({ a: node({ target: "b" }), b: node({ target: "c" }), c: node({ target: "end" }) });

const loop = (nodes) =>
  machine({
    a: node({ target: "b" }),
    b: node({ guard: ({ event }) => event.output >= nodes, target: "end" }, { target: "a" }),
  });

await serve({
  once: async () => expect(await run(pipeline()), 3),
  pipeline() {
    const logic = pipeline();
    return rate(
      1000,
      oneByOne(async () => expect(await run(logic), 3)),
    );
  },
  loop: () =>
    rate(10_000, (nodes) => {
      const logic = loop(nodes);
      return timed(async () => expect(await run(logic), nodes));
    }),
  // Root actors and `Promise.all` are its cheapest form: a machine that spawns 10,000 children is far slower.
  map: () =>
    rate(10_000, (items) =>
      timed(async () =>
        expect(sum(await Promise.all(range(items).map((item) => run(double, item)))), doubledSum(items)),
      ),
    ),
  waiting() {
    const invoke = {
      src: fromPromise(({ input }) => input()),
      input: ({ context }) => context.wait,
      onDone: "end",
    };
    const logic = machine({ a: { invoke } }, ({ input }) => ({ wait: input }));
    return heapPerRun(10_000, (wait) => run(logic, wait));
  },
});
