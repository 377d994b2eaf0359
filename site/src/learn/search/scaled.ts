import { DEFAULT_LIMITS } from "../../../../shared/limits.ts";
import { SolveBudget } from "../../../../shared/solve/budget.ts";
import { searchTrack } from "../../../../shared/solve/search.ts";
import type { Jump, TrackBoard } from "../../../../shared/track/board.ts";
import { trackOf } from "./boards.ts";

/** The same jumps, spread over a board of 10^`power` cells, and the work of solving it. */
export function solveScaled({ size, jumps }: TrackBoard, power: number) {
  const cells = 10 ** power;
  const scaled = (cell: number) =>
    cell === size ? cells : 1 + Math.floor(((cell - 1) / size) * cells);
  const board = { size: cells, jumps: jumps.map(([from, to]): Jump => [scaled(from), scaled(to)]) };
  const track = trackOf(board);
  const budget = new SolveBudget(DEFAULT_LIMITS);
  const search = searchTrack(track, DEFAULT_LIMITS, budget);
  const cellsThrownFrom = (DEFAULT_LIMITS.solveSteps - budget.left) / track.rolls.length;
  return { cells, ...search, cellsThrownFrom };
}
