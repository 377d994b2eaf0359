/** Each job beside its peer, in one run, with their answers checked against each other. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import Graphology from "graphology";
import { bidirectional } from "graphology-shortest-path";
import { Matrix, solve as solveDense } from "ml-matrix";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import { analyze, paths, simulate, solve } from "../../shared/index.ts";
import { boardPreset } from "../../shared/track/presets.ts";
import { gridGraph, randomBoard } from "../generated.ts";
import { figure, inScratchFolder, printHeader, printRow, timed } from "./measure.ts";

function compare(job, peerName, ours, peer, target, tolerance = 0) {
  assert(
    Math.abs(ours.answer - peer.answer) <= tolerance * peer.answer,
    `${job}: ${ours.answer} against ${peer.answer}`,
  );
  const ratio = peer.ms / ours.ms;
  printRow(
    job,
    figure(ours.ms),
    peerName,
    figure(peer.ms),
    `${figure(ratio)}×`,
    `${target}×${ratio < target ? ", missed" : ""}`,
  );
}

function eachMove({ size, jumps }, visit) {
  const ends = new Map(jumps);
  for (let cell = 1; cell < size; cell++) {
    for (let landed = cell + 1; landed <= cell + 6; landed++)
      visit(cell, landed > size ? cell : (ends.get(landed) ?? landed));
  }
}

function byGraphology(board) {
  const graph = new Graphology({ type: "directed" });
  eachMove(board, (from, to) => graph.mergeEdge(from, to));
  return { name: "graphology", ...timed(() => bidirectional(graph, 1, board.size).length - 1, 2) };
}

function byNgraph(board) {
  const graph = createGraph();
  eachMove(board, (from, to) => graph.addLink(from, to));
  const finder = ngraphPath.aStar(graph, { oriented: true });
  return { name: "ngraph.path", ...timed(() => finder.find(1, board.size).length - 1, 2) };
}

function byDenseSolve(board) {
  const matrix = Matrix.eye(board.size - 1);
  eachMove(
    board,
    (from, to) =>
      to < board.size && matrix.set(from - 1, to - 1, matrix.get(from - 1, to - 1) - 1 / 6),
  );
  return timed(() => solveDense(matrix, Matrix.ones(board.size - 1, 1)).get(0, 0), 1);
}

function byEnumeration({ edges }, steps) {
  const neighbours = Array.from({ length: 100 }, (_, node) =>
    edges.filter((edge) => edge.includes(node)).map(([a, b]) => a + b - node),
  );
  const count = (node, previous, left) => {
    if (left === 0) return 1;
    let total = 0;
    for (const next of neighbours[node])
      if (next !== previous) total += count(next, node, left - 1);
    return total;
  };
  return timed(() => count(0, -1, steps), 1);
}

export function peers({ withGraphLibraries }) {
  return inScratchFolder((folder) => {
    const program = join(folder, "baselines");
    execFileSync("g++", ["-O2", "-std=c++17", "-o", program, "tests/bench/baselines.cpp"]);
    const byCpp = (job, { size, jumps }) => {
      const output = execFileSync(program, [job], {
        input: [size, ...jumps.flat()].join(" "),
        encoding: "utf8",
      });
      const [answer, ms] = output.split(" ").map(Number);
      return { answer, ms };
    };
    const solved = (board, runs) => timed(() => solve({ board }).minThrows, runs);
    printHeader("job", "ms", "peer", "its ms", "speed", "target");

    const [sparse, crowded] = [randomBoard(1e6, 1000), randomBoard(1e6, 100_000)];
    const [ofSparse, ofCrowded] = [solved(sparse, 500), solved(crowded, 30)];
    compare("solve, 10^6 cells, 1,000 jumps", "C++ search", ofSparse, byCpp("solve", sparse), 5);
    compare(
      "solve, 10^6 cells, 100,000 jumps",
      "C++ search",
      ofCrowded,
      byCpp("solve", crowded),
      0.5,
    );
    // The boards differ, so there is no answer to compare; the tests cover this size.
    const huge = solved(randomBoard(1e15, 1000), 500);
    compare(
      "solve, 10^15 cells, 1,000 jumps",
      "itself at 10^6",
      huge,
      { ...ofSparse, answer: huge.answer },
      0.5,
    );

    const simulated = timed(
      () => simulate({ board: "classic", players: 1, games: 1e6, seed: 1 }).meanThrows,
      8,
    );
    compare(
      "simulate, 10^6 games",
      "C++ with mt19937",
      simulated,
      byCpp("simulate", boardPreset("classic").board),
      3,
      0.005,
    );

    const middling = randomBoard(2500, 100);
    const analysed = timed(() => analyze({ board: middling }).expectedThrows, 8);
    compare(
      "analyze, 2,500 cells, 100 jumps",
      "ml-matrix",
      analysed,
      byDenseSolve(middling),
      200,
      1e-9,
    );

    const graph = gridGraph(10);
    const counted = timed(() => Number(paths({ graph, start: 0, steps: 20, limit: 0 }).total), 300);
    compare("path counts, 20 steps", "enumeration", counted, byEnumeration(graph, 20), 2000);

    for (const [board, ours, target] of withGraphLibraries
      ? [
          [sparse, ofSparse, 20],
          [crowded, ofCrowded, 5],
        ]
      : []) {
      const [faster] = [byGraphology(board), byNgraph(board)].sort((a, b) => a.ms - b.ms);
      compare(
        `solve, 10^6 cells, ${figure(board.jumps.length)} jumps`,
        faster.name,
        ours,
        faster,
        target,
      );
    }
  });
}
