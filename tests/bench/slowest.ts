/** How long the requests take that spend a whole budget, against a paid Worker's 30 s of CPU. */
import assert from "node:assert/strict";
import { gridGraph, randomBoard, ringEdges, upTo } from "../generated.ts";
import { BOARD_PASTES, largestOf, readBoards } from "../pastes.ts";
import { figure, printHeader, printRow, withServer } from "./measure.ts";

const trapped = {
  size: 1200,
  jumps: [
    [10, 1100],
    [1000, 20],
    [1001, 20],
  ],
};

const REQUESTS = {
  "the most pasted prose": [
    "solve",
    () => ({ board: largestOf(BOARD_PASTES.prose, readBoards).text }),
  ],
  "solve, 10^6 cells with `count`, 390 sides": [
    "solve?count&dice=d390",
    () => ({ board: randomBoard(1e6, 1000) }),
  ],
  "simulate, 8 who collide, 3 million games": [
    "simulate?players=8&collision=capture&games=3000000",
    () => ({ board: "classic" }),
  ],
  "simulate, 4d6 on 100,000 cells": [
    "simulate?players=1&dice=4d6&overshoot=win&games=10000",
    () => ({ board: { size: 100_000 } }),
  ],
  "analyze `classic` with 1,000 sides": ["analyze?dice=d1000", () => ({ board: "classic" })],
  "analyze, 2 with `extraTurn` on 2,500 cells": [
    "analyze?players=2&extraTurn",
    () => ({ board: randomBoard(2500, 100) }),
  ],
  "the same on 5,000 cells": [
    "analyze?players=2&extraTurn",
    () => ({ board: randomBoard(5000, 200) }),
  ],
  "analyze, 2 who collide on 1,200 cells, 2 sides": [
    "analyze?players=2&collision=capture&dice=d2",
    () => ({ board: trapped }),
  ],
  "`exact` on 1,000 cells, 300 jumps, 100 sides": [
    "analyze?exact&dice=d100",
    () => ({ board: randomBoard(1000, 300) }),
  ],
  "1,000 steps on 100 nodes, all joined": [
    "paths?start=0&steps=1000",
    () => ({ graph: { edges: ringEdges(100, upTo(50)) } }),
  ],
  "`noRevisit`, 40 steps on a 10×10 grid": [
    "paths?start=0&steps=40&movement=noRevisit",
    () => ({ graph: gridGraph(10) }),
  ],
};

export function slowest() {
  return withServer(async (origin) => {
    printHeader("request", "outcome", "seconds");
    for (const [name, [path, make]] of Object.entries(REQUESTS)) {
      const init = {
        method: "POST",
        body: JSON.stringify(make()),
        headers: { Connection: "close" },
      };
      const began = performance.now();
      const response = await fetch(`${origin}/api/v1/${path}`, init);
      const { limit, detail } = await response.json();
      assert.ok(response.ok || response.status === 422, detail);
      const outcome = response.ok ? "answered" : `past \`${limit}\``;
      printRow(name, outcome, figure((performance.now() - began) / 1000));
    }
  });
}
