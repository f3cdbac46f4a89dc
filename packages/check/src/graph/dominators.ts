/** A node in Lengauer and Tarjan's algorithm, with its span in a walk of the dominator tree. */
class Vertex {
  readonly predecessors: Vertex[] = [];
  bucket: Vertex[] = [];
  semi: Vertex = this;
  best: Vertex = this;
  dominator: Vertex = this;
  ancestor?: Vertex;
  start = 0;
  size = 1;
  used = 1;

  constructor(
    readonly index: number,
    readonly parent?: Vertex,
  ) {}

  /** The vertex of least semidominator on the way up the linked forest, whose paths it shortens. */
  lowest(): Vertex {
    const chain: Vertex[] = [];
    for (let at: Vertex = this; at.ancestor?.ancestor; at = at.ancestor) chain.push(at);
    for (const vertex of chain.reverse()) {
      const above = vertex.ancestor ?? vertex;
      if (above.best.semi.index < vertex.best.semi.index) vertex.best = above.best;
      vertex.ancestor = above.ancestor;
    }
    return this.best;
  }
}

function depthFirst<Node>(
  roots: readonly Node[],
  successors: (node: Node) => readonly Node[],
): Map<Node, Vertex> {
  const top = new Vertex(0);
  const vertices = new Map<Node, Vertex>();
  const pending = roots.map((node): [Node, Vertex] => [node, top]);
  for (let step = pending.pop(); step; step = pending.pop()) {
    const [node, from] = step;
    let vertex = vertices.get(node);
    if (!vertex) {
      vertex = new Vertex(vertices.size + 1, from);
      vertices.set(node, vertex);
      for (const next of successors(node)) pending.push([next, vertex]);
    }
    vertex.predecessors.push(from);
  }
  return vertices;
}

function findDominators(order: readonly Vertex[]): void {
  for (const vertex of order.toReversed()) {
    const parent = vertex.parent ?? vertex;
    for (const predecessor of vertex.predecessors) {
      const { semi } = predecessor.lowest();
      if (semi.index < vertex.semi.index) vertex.semi = semi;
    }
    vertex.semi.bucket.push(vertex);
    vertex.ancestor = parent;
    for (const waiting of parent.bucket) {
      const lowest = waiting.lowest();
      waiting.dominator = lowest.semi.index < waiting.semi.index ? lowest : parent;
    }
    parent.bucket = [];
  }
  for (const vertex of order)
    if (vertex.dominator !== vertex.semi) vertex.dominator = vertex.dominator.dominator;
}

/** Gives a test of whether every path from the roots to `node` passes `gate`. It holds where there is no path. */
export function dominance<Node>(
  roots: readonly Node[],
  successors: (node: Node) => readonly Node[],
): (gate: Node, node: Node) => boolean {
  const vertices = depthFirst(roots, successors);
  const order = [...vertices.values()];
  findDominators(order);
  for (const vertex of order.toReversed()) vertex.dominator.size += vertex.size;
  for (const vertex of order) {
    vertex.start = vertex.dominator.start + vertex.dominator.used;
    vertex.dominator.used += vertex.size;
  }
  return (gate, node) => {
    const above = vertices.get(gate);
    const below = vertices.get(node);
    return !below || (!!above && above.start <= below.start && below.start < above.start + above.size);
  };
}
