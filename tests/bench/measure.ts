import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startScratchServer } from "../scratch-server.ts";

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

export async function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "serpentine-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs `work` with the origin of the built Worker, on loopback. */
export async function withServer(work, options) {
  const { origin, stop } = await startScratchServer(options);
  try {
    return await work(origin);
  } finally {
    await stop();
  }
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
