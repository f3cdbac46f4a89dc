import { setTimeout as delay } from "node:timers/promises";

/** The same kinds run on the workers and locally. */
export const kinds = {
  async tally(msg, ctx) {
    const [a, b] = await Promise.all([ctx.perform("read", msg), ctx.perform("read", msg + 1)]);
    const refused = await ctx.perform("read", "bad").catch((error) => error.code);
    ctx.state.total = (ctx.state.total ?? 0) + a + b;
    return ctx.port(ctx.state.total > ctx.args.limit ? "high" : "low", { total: ctx.state.total, refused });
  },
  async approve(msg, ctx) {
    const [yes] = await Promise.all([
      ctx.perform("human", "Go on?"),
      ctx.perform("read", msg).then(async (value) => ctx.perform("write", await delay(50, value))),
    ]);
    return yes;
  },
  async many(msg, ctx) {
    let sum = 0;
    for (let n = 0; n < msg; n += 50) {
      for (const each of await Promise.all(
        Array.from({ length: 50 }, (_, i) => ctx.perform("double", n + i)),
      ))
        sum += each;
    }
    return sum;
  },
  impatient: (ms, { args, perform, signal }) =>
    Promise.race([perform(args.effect, ms), delay(ms, "late", { signal })]),
  payThenRead: async (msg, ctx) => [await ctx.perform("write", msg), await ctx.perform("read", msg)],
  erratic: (_, ctx) => ctx.perform("write", Math.random()),
};

export const double = (n) => 2 * n;
