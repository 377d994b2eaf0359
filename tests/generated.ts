/** Boards and graphs of any size, for tests and benchmarks. */

/** A seeded board whose jumps are up to 100 cells long, either way, and in no order. */
export function unsortedBoard(size, count) {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const jumps = new Map();
  while (jumps.size < count) {
    const from = 2 + Math.floor(random() * (size - 2));
    const to = from + Math.floor(random() * 201) - 100;
    if (to !== from && to >= 1 && to <= size) jumps.set(from, to);
  }
  return { size, jumps: [...jumps] };
}

export function randomBoard(size, count) {
  return { size, jumps: unsortedBoard(size, count).jumps.sort((a, b) => a[0] - b[0]) };
}

export function gridGraph(side) {
  const edges = [];
  for (let node = 0; node < side * side; node++) {
    if ((node + 1) % side !== 0) edges.push([node, node + 1]);
    if (node + side < side * side) edges.push([node, node + side]);
  }
  return { edges };
}

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Nodes in a ring, each joined to those that are `strides` further on. */
export const ringEdges = (nodes, strides) =>
  strides.flatMap((stride) =>
    Array.from({ length: nodes }, (_, node) => [node, (node + stride) % nodes]),
  );
