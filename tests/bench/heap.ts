/** Reads the memory that the built Worker holds on workerd from V8's own trace of collections. */
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "./measure.ts";

/** Every collection is a full one, after each 4 MB of new objects, so litter cannot pile up. */
const TRACING = [
  "--trace-gc",
  "--trace-gc-verbose",
  "--gc-global",
  "--min-semi-space-size=4",
  "--max-semi-space-size=4",
  "--no-incremental-marking",
  "--no-concurrent-array-buffer-sweeping",
];
const REPORT =
  /\[\d+:(0x\w+)\] +\d+ ms: Mark-Compact[^\d]+([\d.]+) \S+ -> ([\d.]+)[\s\S]*?Backing store memory: +(\d+) KB/g;

/** For each isolate, the megabytes of heap and typed arrays around each of its collections. */
function collectionsIn(trace) {
  const isolates = new Map();
  for (const [, isolate, before, after, buffers] of trace.join("\n").matchAll(REPORT)) {
    const megabytes = (heap) => (Number(heap) * 2 ** 20 + Number(buffers) * 2 ** 10) / 1e6;
    if (!isolates.has(isolate)) isolates.set(isolate, []);
    isolates.get(isolate).push({ before: megabytes(before), after: megabytes(after) });
  }
  return isolates;
}

/** Small requests whose litter brings on collections, and so flushes the trace. */
async function stir(origin) {
  for (let count = 0; count < 6; count++) {
    const body = JSON.stringify({ board: { size: 10_000 }, seed: count, players: 4 });
    await (await fetch(`${origin}/api/v1/simulate`, { method: "POST", body })).arrayBuffer();
  }
  await sleep(50);
}

/** Once V8 has met a fraction or a huge number in a field, it boxes that field in every object. */
async function season(origin) {
  const pastes = [`size ${1e15}\nweight 0.5\n4 ${1e14}`, "-1,,-1\n-1,0.5,\n-1,-1,-1"];
  for (const body of pastes) {
    for (const route of ["solve", "simulate"]) {
      await (await fetch(`${origin}/api/v1/${route}`, { method: "POST", body })).arrayBuffer();
    }
  }
}

/**
 * Runs `ask` against a new server. Gives its result, and the most that it added to the Worker.
 * The heap is taken just before each collection, and typed arrays, which V8 reports only then, after.
 */
export async function withPeakMemory(ask) {
  const trace = [];
  const measure = async (origin) => {
    await season(origin);
    await stir(origin);
    // Of workerd's isolates, the Worker's is the one that has been busy.
    const [[worker, atRest]] = [...collectionsIn(trace.splice(0))].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    const idle = Math.min(...atRest.slice(-3).map(({ after }) => after));
    const result = await ask(origin);
    await stir(origin);
    const peak = collectionsIn(trace)
      .get(worker)
      .reduce((most, { before }) => Math.max(most, before), 0);
    return { ...result, idle, megabytes: peak - idle };
  };
  process.env.MINIFLARE_WORKERD_V8_FLAGS = TRACING.join(" ");
  try {
    return await withServer(measure, { onLog: (message) => trace.push(message) });
  } finally {
    delete process.env.MINIFLARE_WORKERD_V8_FLAGS;
  }
}
