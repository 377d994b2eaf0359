import { enforce, type Limits } from "../limits.ts";
import type { Track } from "../track/track.ts";
import { flood, routeThrough } from "./breadth-first.ts";
import { SolveBudget } from "./budget.ts";
import { hasPlainDie, leap } from "./leaping.ts";
import type { Search } from "./route.ts";

/** With more jumps than this, leaping would hold more memory than a search of every cell. */
const MOST_JUMPS_LEAPT_BY_CHOICE = 200_000;

export function isWorthLeaping(track: Track, limits: Limits): boolean {
  if (!hasPlainDie(track)) return false;
  return track.jumpFrom.length <= MOST_JUMPS_LEAPT_BY_CHOICE || track.size > limits.searchCells;
}

/** The fewest throws on a track, by the quickest search that its dice allow. */
export function searchTrack(
  track: Track,
  limits: Limits,
  budget = new SolveBudget(limits),
): Search {
  if (isWorthLeaping(track, limits)) return leap(track, limits, budget);
  enforce(limits, "searchCells", track.size, "Use one plain die, or a smaller board.");
  return routeThrough(track, flood(track, budget), budget);
}
