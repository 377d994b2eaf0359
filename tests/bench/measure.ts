import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../scripts/server.ts";

/** The best time of some runs, in milliseconds. The early runs are the warm-up. */
export function timed(work, runs = 30) {
  let best = Number.POSITIVE_INFINITY;
  let answer = null;
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    answer = work();
    best = Math.min(best, performance.now() - began);
  }
  return { answer, ms: best };
}

/** A seeded board whose jumps are up to 100 cells long, either way. */
export function randomBoard(size, count) {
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
  return { size, jumps: [...jumps].sort((a, b) => a[0] - b[0]) };
}

export function gridGraph(side) {
  const edges = [];
  for (let node = 0; node < side * side; node++) {
    if ((node + 1) % side !== 0) edges.push([node, node + 1]);
    if (node + side < side * side) edges.push([node, node + side]);
  }
  return { edges };
}

export async function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "serpentine-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs `work` with the origin of the built Worker, on loopback. */
export function withServer(work, options = {}) {
  return inScratchFolder(async (stateDir) => {
    const server = await startServer({ port: 0, host: "127.0.0.1", stateDir, ...options });
    try {
      return await work((await server.ready).origin);
    } finally {
      await server.dispose();
    }
  });
}

export const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 3 });

export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(...titles) {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
