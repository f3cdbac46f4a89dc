interface Visit<Node> {
  readonly node: Node;
  readonly next: readonly Node[];
  readonly index: number;
  /** Where its component would begin on the stack of open nodes. */
  readonly base: number;
  low: number;
  followed: number;
}

/**
 * The strongly connected components, each before those that it leads to, with its nodes in the order they
 * were found. This is Tarjan's algorithm on a stack of its own, as a flow can be 100,000 agents deep.
 */
export function components<Node>(
  nodes: Iterable<Node>,
  successors: (node: Node) => readonly Node[],
): Node[][] {
  const indices = new Map<Node, number>();
  const open: Node[] = [];
  const visits: Visit<Node>[] = [];
  const found: Node[][] = [];
  const enter = (node: Node): void => {
    const index = indices.size;
    indices.set(node, index);
    visits.push({ node, next: successors(node), index, base: open.push(node) - 1, low: index, followed: 0 });
  };
  const leave = (visit: Visit<Node>): void => {
    visits.pop();
    const parent = visits.at(-1);
    if (parent) parent.low = Math.min(parent.low, visit.low);
    if (visit.low < visit.index) return;
    const component = open.splice(visit.base);
    for (const node of component) indices.set(node, Infinity);
    found.push(component);
  };
  for (const root of nodes) {
    if (!indices.has(root)) enter(root);
    for (let visit = visits.at(-1); visit; visit = visits.at(-1)) {
      const next = visit.next[visit.followed++];
      const index = next === undefined ? undefined : indices.get(next);
      if (next === undefined) leave(visit);
      else if (index === undefined) enter(next);
      else visit.low = Math.min(visit.low, index);
    }
  }
  return found.reverse();
}

export function isCycle<Node>(
  component: readonly Node[],
  successors: (node: Node) => readonly Node[],
): boolean {
  return component.length > 1 || component.some((node) => successors(node).includes(node));
}

export function reachable<Node>(
  roots: Iterable<Node>,
  successors: (node: Node) => readonly Node[],
): Set<Node> {
  const reached = new Set(roots);
  for (const node of reached) for (const next of successors(node)) reached.add(next);
  return reached;
}
