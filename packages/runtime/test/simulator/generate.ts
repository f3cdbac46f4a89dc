/** Random flows that use every construct, nested freely. Each agent takes an `N` and gives one. */
import type { Dice } from "../../../../test/support/dice.js";

const declarations = `
type N = { n: int }
type Marks = { by: { [string]: number(0..1) }, top: int(1..5)[1..] }
type Offer = { tag: "offer", n: int }
type Again = { tag: "again" }
type Deal = { tag: "deal", n: int }
session Haggle = !Offer . (?Deal . end | ?Again . Haggle)
effect read in N out N cost 0.001 idempotent
effect write in N out N cost 0.002
effect pay in N out N cost 0.002 approve if msg.n % 4 != 0
effect shaky in N out N idempotent
effect page in N out { n: int, text: string } idempotent
kind relay in N out N effects { read, write }
kind payer in N out N effects { read, pay }
kind gather in N out N effects { read }
kind total in N out N effects { }
kind fragile in N out N effects { read, write }
`;

const model = (more = "") => `llm(model: "mock-fast", prompt: "Count on from \${msg.n}"${more}) out N`;

export class Generator {
  private readonly flows: string[] = [];
  /** Whether the flow stays clear of all that makes timing matter. */
  isTimingFree = true;
  /** How many copies of the token may be under way, if more than one. */
  private fanOut = 0;

  constructor(private readonly dice: Dice) {}

  program(budget: string): string {
    const { dice } = this;
    const hasSecondInput = dice.percent(20);
    if (hasSecondInput) this.fanOut++;
    const agents = Array.from({ length: 1 + dice.below(3) }, () => this.agent(3));
    // Only here do several inputs share an instance.
    if (hasSecondInput && agents.some((agent) => /total|memory/.test(agent))) this.isTimingFree = false;
    const main = `flow Main { ${budget} ${hasSecondInput ? "input a0 { n: 7 }" : ""} ${chain(agents)} }`;
    return [declarations, ...this.flows, main].join("\n");
  }

  private agent(depth: number): string {
    return depth === 0 || this.dice.percent(25) ? this.leaf() : this.scope(depth - 1);
  }

  private leaf(): string {
    return this.dice.pick([
      () => "emit(value: { n: msg.n % 100 + 1 })",
      () => "read(n: msg.n)",
      () => "write(n: msg.n)",
      () => "write(n: msg.n)",
      () => "relay()",
      () => "gather()",
      () => "total()",
      () => model(),
      () => model(", max_tokens: 50, memory: true"),
      () => model(", max_tokens: 80, tools: [read, write], max_turns: 3"),
      () => this.failing(this.dice.pick(["pay(n: msg.n)", "payer()"])),
      () => model(", max_tokens: 80, tools: [pay(n: msg.n), payer, gather], max_turns: 3"),
      () => model(`, max_tokens: 80, tools: [write(n: msg.n) ${this.approval()}, relay ${this.approval()}]`),
      () => 'human(prompt: "After ${msg.n}?") out N',
      () => `sleep(for: ${this.dice.pick(["5ms", "300ms", "2h"])})`,
      () => this.conversation(),
      () => this.everyday(),
      () => this.failing("shaky(n: msg.n)"),
      () => this.failing(this.dice.pick(["fragile()", "emit(value: { n: floor(100 / (msg.n % 3)) })"])),
    ])();
  }

  private everyday(): string {
    return this.dice.pick([
      () =>
        this.subflow(
          chain([
            'llm(model: "mock-fast", prompt: "Rate ${msg.n}", max_tokens: 80) out Marks',
            "emit(value: { ...input, n: sort(unique([i * len(k) for i, k in keys(msg.by)] + [msg.top[0]]))[0] })",
          ]),
        ),
      () =>
        'emit(value: { n: abs(len(split(replace("a-${msg.n}", "1", "-"), "-")) - len(range(0, msg.n % 5))) })',
      () =>
        this.subflow(`in N -> a0
          agent a0 = shell(cmd: "count", args: ["\${msg.n}"], timeout: 1h)
          agent a1 = emit(value: { n: starts_with(msg.stdout, "1") || ends_with(msg.stdout, "1") ? 1 : 2 })
          a0.out -> a1  a0.killed -> a1  a1.out -> out`),
    ])();
  }

  private conversation(): string {
    const desk = (tools: string) =>
      `llm(model: "mock-fast", prompt: "Count on from \${input.n}", max_tokens: 80, memory: "chat", tools: [${tools}])`;
    const digging = (turns: number) =>
      this.subflow(`in N -> a0
        agent a0 = supervise { ${model(`, max_tokens: 80, tools: [read], max_turns: ${turns}`)} }
        agent a1 = llm(model: "mock-fast", history: a0.transcript, prompt: "Count on", max_tokens: 50) out N
        a0.out -> a1  a0.unfinished -> a1  a1.out -> out`);
    return this.dice.pick([
      () =>
        this.subflow(`in N -> a0
          agent a0 = ${desk("read")} out next: ${this.dice.pick(["null", "N"])}  out done: N
          agent a1 = timeout(after: 900d) { ${desk("write")} out N }
          a0.next -> a1  a0.done -> out  a1.out -> a0 max 1 else out`),
      () => digging(1 + this.dice.below(2)),
      // Where it is trimmed depends on what other calls have spent and learnt.
      () =>
        this.timed(this.subflow(`in N -> a0  agent a0 = ${desk("page")} out N  a0.out -> a0 max 3 else out`)),
    ])();
  }

  private approval(): string {
    return this.dice.pick([
      () => "approve",
      () => "approve if msg.n > 40",
      () => this.timed("approve within 1h"),
    ])();
  }

  private failing(agent: string): string {
    if (this.fanOut > 0) this.isTimingFree = false;
    return agent;
  }

  private copies(count: number, depth: number): string[] {
    this.fanOut++;
    const members = Array.from({ length: count }, () => this.agent(depth));
    this.fanOut--;
    return members;
  }

  private timed<T>(text: T): T {
    this.isTimingFree = false;
    return text;
  }

  private subflow(body: string): string {
    this.flows.push(`flow S${this.flows.length} { ${body} }`);
    return `S${this.flows.length - 1}()`;
  }

  private scope(depth: number): string {
    const { dice } = this;
    const named = (members: string[]) => members.map((member, i) => `m${i} = ${member}`).join("\n");
    const inner = () => this.agent(depth);
    return dice.pick([
      () => this.subflow(chain([inner(), inner()])),
      () =>
        this.subflow(
          chain([
            `par { ${named(this.copies(2, depth))} }`,
            "emit(value: { n: (msg.m0.n + msg.m1.n + input.n) % 100 })",
          ]),
        ),
      () =>
        this.subflow(
          chain([
            `map(over: [msg, { n: 1 }, { n: msg.n + 2 }], concurrency: ${1 + dice.below(3)}) { ${this.copies(1, depth)[0]} }`,
            "emit(value: { n: sum([each.n for each in msg]) % 100 })",
          ]),
        ),
      () => {
        const tools = this.copies(2, depth).map((agent) => this.subflow(chain([agent])));
        return model(`, max_tokens: 80, tools: [${tools[0]}, ${tools[1]} ${this.approval()}], max_turns: 3`);
      },
      () => this.timed(`race { ${named(this.copies(2, depth))} }`),
      () =>
        this.timed(
          `timeout(after: ${dice.pick(["20ms", "400ms", "1h"])}, fallback: { n: 0 }) { ${inner()} }`,
        ),
      () => this.timed(`timeout(after: ${dice.pick(["300ms", "2h"])}) { ${inner()} }`),
      () => `supervise(retries: 1) { ${inner()} }`,
      () => this.subflow(`budget { tokens: 3000, read: { calls: 2 } } ${chain([inner(), inner()])}`),
      () => `timeout(after: 900d) { ${inner()} }`,
      () =>
        `supervise(retries: 2, backoff: ${dice.pick(["0ms", "50ms"])}, fallback: { n: len(error.code) }) { ${inner()} }`,
      () =>
        this.subflow(`in N -> body
          agent body = ${inner()}
          agent test = route(even: msg.n % 2 == 0)
          agent last = emit(value: { n: body.out.n + 1 })
          body.out -> test  test.even -> last  test.else -> body max 2 else last  last.out -> out`),
      () =>
        this.subflow(`in N -> body
          state seen: int[] = [input.n]
          state rounds: int = 0
          agent body = ${inner()}
          agent last = emit(value: { n: (sum(seen) + rounds) % 100 })
          body.out -> body max input.n % 3 else last set { seen: seen + [msg.n], rounds: rounds + len(seen) }
          last.out -> out set { rounds: 0 }`),
      () =>
        this.subflow(`in N -> body
          state share: int = 0
          state seen: int[] = []
          agent body = ${this.failing(inner())}
          agent last = emit(value: { n: (share + len(seen)) % 100 })
          body.out -> body max 1 else last set { seen: seen + [share], share: floor(100 / (msg.n % 3)) }
          last.out -> out`),
      () =>
        this.subflow(
          chain([
            'embed(model: "mock-embed", text: ["after ${msg.n}", "after"], dimensions: 4)',
            "emit(value: { n: round(99 * similarity(msg[0], msg[1])) })",
          ]),
        ),
      () =>
        this.timed(
          this.subflow(`in N -> body
            agent body = ${inner().replace(/$/, ` with budget { ${dice.pick(["usd: 0.003", "steps: 4", "time: 200ms"])} }`)}
            body.out -> out  body.exhausted -> out`),
        ),
      () =>
        this.subflow(`in N -> buyer
          agent buyer = ${model(", max_tokens: 60")}
          agent seller = llm(model: "mock-strong", max_tokens: 60)
          buyer <-> seller : Haggle max 4  buyer.out -> out`),
    ])();
  }
}

function chain(agents: string[]): string {
  const lines = agents.map(
    (agent, i) => `agent a${i} = ${agent}\n a${i}.out -> ${i + 1 < agents.length ? `a${i + 1}` : "out"}`,
  );
  return `in N -> a0\n${lines.join("\n")}`;
}

/** What an operator does to a flow's text. Each leaves it correct. */
export const edits = {
  mend: (source) => source.replaceAll("(msg.n % 3))", "(msg.n % 3 + 1))"),
  reword: (source) =>
    source
      .replaceAll("Count on", "Go on")
      .replaceAll("% 100 + 1", "% 100 + 2")
      .replaceAll("write(n: msg.n)", "write(n: msg.n + 1)")
      .replaceAll("pay(n: msg.n)", "pay(n: msg.n + 1)"),
  extend: (source) =>
    source.replace(/-> out \}$/, "-> more  agent more = write(n: msg.n)  more.out -> out }"),
  addState: (source) =>
    source
      .replaceAll("state rounds:", "state extra: int = input.n  state rounds:")
      .replaceAll("+ rounds)", "+ rounds + extra)"),
  raiseBudgets: (source) =>
    source.replace(
      /tokens: (\d+), read: \{ calls: (\d+)/g,
      (_, tokens, calls) => `tokens: ${8 * tokens}, read: { calls: ${8 * calls}`,
    ),
  raiseTimeouts: (source) => source.replaceAll("after: 300ms", "after: 2h"),
  // These two fit few runs.
  rename: (source) => source.replace(/\ba1\b/g, "a9"),
  replaceQuestions: (source) => source.replaceAll('human(prompt: "After ${msg.n}?") out N', "write(n: 5)"),
};

const relay = async (msg, ctx) => ctx.perform("write", await ctx.perform("read", msg));

const badDeploy = () => Promise.reject(new Error("a bad deploy"));

/** Edits of the kinds below. */
export const kindEdits = {
  mended: {
    async fragile(msg, ctx) {
      const written = await relay(msg, ctx);
      await ctx.perform("read", { n: -1 });
      return written;
    },
  },
  broken: { relay: badDeploy, gather: badDeploy },
};

export const kinds = {
  relay,
  payer: async (msg, ctx) => (await Promise.all([ctx.perform("pay", msg), ctx.perform("read", msg)]))[0],
  async fragile(msg, ctx) {
    const written = await relay(msg, ctx);
    await ctx.perform("read", { n: -1 });
    if (written.n % 2 === 0) throw new Error("a fault in the kind");
    return written;
  },
  async gather(msg, ctx) {
    const both = await Promise.all([ctx.perform("read", msg), ctx.perform("read", { n: msg.n + 1 })]);
    return { n: (both[0].n + both[1].n) % 100 };
  },
  total(msg, ctx) {
    ctx.state.n = ((ctx.state.n ?? 0) + msg.n) % 100;
    return { n: ctx.state.n };
  },
};
