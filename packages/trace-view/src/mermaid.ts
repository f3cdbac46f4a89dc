import type { AgentSpec, Flow, FlowSpec } from "@ain/spec/model";
import { captionOf, flowCalledBy, type Link, mainFlow, membersOf, outlineOfFlow } from "./flow/outline.js";

const arrows: Record<Link["style"], string> = { edge: "-->", else: "-.->", channel: "<-->" };

/** Inside a label Mermaid reads quotes, HTML, Markdown, maths, icons and `direction TB`, but none as entities. */
function escaped(text: string): string {
  return text.replace(
    /[^\p{L}\p{M}\p{N} .·/-]|(?<=direction) /gu,
    (character) => `#${character.codePointAt(0)};`,
  );
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

const subgraph = (id: string, title: string, body: readonly string[]): string[] => [
  `subgraph ${id}["${title}"]`,
  ...indented(body),
  "end",
];

/** Ids are numbered, because a name such as `end` would be a keyword. */
class Chart {
  readonly #spec: FlowSpec;
  readonly #called = new Map<Flow, string>();
  readonly #calls: string[] = [];
  #ids = 0;

  constructor(spec: FlowSpec) {
    this.#spec = spec;
  }

  lines(): string[] {
    const main = mainFlow(this.#spec);
    const parts = [main ? this.#flow(main) : []];
    // Drawing one flow may find further calls, which this loop then reaches too.
    for (const [flow, id] of this.#called) {
      parts.push(subgraph(id, `flow ${escaped(flow.name)}`, this.#flow(flow)));
    }
    return [...parts, this.#calls].flat();
  }

  #flow(flow: Flow): string[] {
    const { nodes, links } = outlineOfFlow(flow);
    const ids = new Map<string, string>();
    const boxes = nodes.flatMap(({ name, agent }) => {
      const id = this.#nextId();
      ids.set(name, id);
      return agent ? this.#agent(agent, id) : `${id}(["${escaped(name)}"])`;
    });
    const edges = links.map(
      ({ from, to, label, style }) =>
        `${ids.get(from)} ${arrows[style]}${label && `|"${escaped(label)}"|`} ${ids.get(to)}`,
    );
    return [...boxes, ...edges];
  }

  #agent(agent: AgentSpec, id: string): string[] {
    const title = [agent.name, captionOf(agent, this.#spec)].filter(Boolean).map(escaped);
    const inside = membersOf(agent, this.#spec);
    if (inside.length > 0) {
      const members = inside.flatMap((member) => this.#agent(member, this.#nextId()));
      return subgraph(id, title.join(" · "), members);
    }
    const flow = flowCalledBy(agent, this.#spec);
    if (!flow) return [`${id}["${title.join("<br>")}"]`];
    if (!this.#called.has(flow)) this.#called.set(flow, this.#nextId());
    this.#calls.push(`${id} -.-|"calls"| ${this.#called.get(flow)}`);
    return [`${id}[["${title.join("<br>")}"]]`];
  }

  #nextId(): string {
    return `n${this.#ids++}`;
  }
}

/** The main flow as a Mermaid flowchart. Each flow that it calls is drawn once, beside it. */
export function toMermaid(spec: FlowSpec): string {
  return `${["flowchart LR", ...indented(new Chart(spec).lines())].join("\n")}\n`;
}
