/** How time grows when a job is made ten times as large. */
import { attempt } from "../../shared/errors.ts";
import { analyze, paths, simulate, solve } from "../../shared/index.ts";
import { DEFAULT_LIMITS } from "../../shared/limits.ts";
import { readGraphText } from "../../shared/read/graph/read.ts";
import { randomBoard, ringEdges } from "../generated.ts";
import { BOARD_PASTES, GRAPH_PASTES, largestOf, readBoards } from "../pastes.ts";
import { figure, median, printHeader, printRow, timed } from "./measure.ts";

const ring = (nodes) => ({ edges: ringEdges(nodes, [1, 7]) });

/** Each has the call, its request at a scale, and the growth that the job itself needs. */
const JOBS = {
  "solve, 100 cells and 20 jumps": [solve, (x) => ({ board: randomBoard(100 * x, 20 * x) }), "10×"],
  "the same with 2d6": [
    solve,
    (x) => ({ board: randomBoard(100 * x, 20 * x), rules: { dice: "2d6" } }),
    "10×",
  ],
  "simulate, 10,000 games": [
    simulate,
    (x) => ({ board: "classic", seed: 1, games: 10_000 * x }),
    "10×",
  ],
  "analyze, 100 cells and 10 jumps": [
    analyze,
    (x) => ({ board: randomBoard(100 * x, 10 * x) }),
    "100×: cells × throws",
  ],
  "paths, 100 nodes": [paths, (x) => ({ graph: ring(100 * x), start: 0, steps: 6 }), "10×"],
  "paths, 6 steps": [
    paths,
    (x) => ({ graph: ring(100), start: 0, steps: 6 * x }),
    "10×, and longer counts",
  ],
};

function growthOf(call, small, large, runs) {
  const [, more, less] = [small, large, small].map((job) => timed(() => call(job), runs).ms);
  return more / less;
}

/** From a tenth of the largest paste to the largest, where any fault of this kind would show most. */
function printReader(name, shapes, read) {
  const call = (text) => attempt(() => read(text, DEFAULT_LIMITS));
  const results = Object.entries(shapes).map(([form, shape]) => {
    const { n, text } = largestOf(shape, read);
    return { form, growth: growthOf(call, shape(Math.ceil(n / 10)), text, 2) };
  });
  const [worst] = results.toSorted((a, b) => b.growth - a.growth);
  const usual = figure(median(results.map(({ growth }) => growth)));
  const summary = `${usual}× (the median; at most ${figure(worst.growth)}×, for ${worst.form})`;
  printRow(`${name}, ${results.length} shapes`, summary, "10×");
}

export function growth() {
  printHeader("job", "time at ten times the size", "what the job needs");
  for (const [name, [call, requestAt, needed]] of Object.entries(JOBS)) {
    printRow(name, `${figure(growthOf(call, requestAt(1), requestAt(10), 100))}×`, needed);
  }
  printReader("reading boards", BOARD_PASTES, readBoards);
  printReader("reading graphs", GRAPH_PASTES, readGraphText);
}
