import {
  BOARD_REQUEST_KEYS,
  type BoardAnswer,
  type BoardRequest,
  describeSetting,
  firstSetting,
  type Setting,
} from "../board-request.ts";
import { request } from "../checks.ts";
import { Budget, enforce, type Limits, limitsOf, type Options } from "../limits.ts";
import { type Note, note } from "../notes.ts";
import { checkPlayers } from "../simulate/players.ts";
import { plainBoard } from "../track/board.ts";
import { fatesOf, trapCells } from "../track/fates.ts";
import { rollChances, rollWays } from "../track/odds.ts";
import { moveTable } from "../track/table.ts";
import type { Track } from "../track/track.ts";
import { grouped, listedRuns } from "../words.ts";
import { jumpEffects } from "./effects.ts";
import { medianOf, modeOf, NEGLIGIBLE } from "./endings.ts";
import type { Chain } from "./flow.ts";
import { expectedFraction } from "./fraction.ts";
import { bandOf, hubChainOf } from "./hubs.ts";
import { solveLone } from "./lone.ts";
import { type WholeGame, wholeGame } from "./whole-game.ts";

export interface AnalyzeRequest extends BoardRequest {
  /** A number (1 by default), or names. */
  players?: number | readonly string[];
  /** Also give a lone player's expected throws as a fraction. */
  exact?: boolean;
}

/** Lengths count every player's throws. A figure that is infinite is null. */
export interface AnalyzeAnswer extends BoardAnswer {
  method: "exact";
  finishProbability: number;
  expectedThrows: number | null;
  expectedTurns: number | null;
  stdDev: number | null;
  median: number | null;
  mode: number | null;
  /** By seat, with two players or more. */
  winProbability?: number[];
  /** A lone player's, as `numerator/denominator` in lowest terms. */
  expectedThrowsFraction?: string | null;
  /** `distribution[k]` is the chance that the game takes k throws. */
  distribution: number[];
  /** The chance that it takes more throws than the distribution holds, or never ends. */
  tail: number;
  /** `visits[c]` is how many of a lone player's throws are expected to end on cell c. */
  visits: (number | null)[];
  /** `effect` is a lone player's expected throws with the jump, minus without. */
  jumps: { from: number; to: number; effect: number | null }[];
}

export interface AnalyzeJob {
  first: Setting;
  players: number;
  exact: boolean;
  limits: Limits;
}

/** The largest double below 1. */
const ALMOST_CERTAIN = 1 - 2 ** -53;

export function checkAnalyze(input: unknown, limits: Limits): AnalyzeJob {
  const fields = request.fields("The request", input, [...BOARD_REQUEST_KEYS, "players", "exact"]);
  const players = checkPlayers(fields.players ?? 1, limits).length;
  const exact = request.boolean("exact", fields.exact ?? false);
  return { first: firstSetting(fields, limits), players, exact, limits };
}

function finite(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}

function loneChain(track: Track, limits: Limits): Chain {
  const table = moveTable(track, limits);
  return {
    table,
    fates: fatesOf(table),
    chances: rollChances(track),
    extraTurn: track.rules.extraTurn,
  };
}

/** Every throw but the top roll ends a turn, and so does a win by the top roll. */
function expectedTurns({ mean, topRollWins }: WholeGame, { extraTurn, chances }: Chain): number {
  return extraTurn ? mean * (1 - chances.at(-1)!) + topRollWins : mean;
}

function notesOn(game: WholeGame, { fates, table }: Chain): Note[] {
  const notes: Note[] = [];
  if (!fates.alive[table.start]) {
    notes.push(
      note("cannot-end", "Nobody can finish this board. /solve says what blocks the way."),
    );
  } else if (!game.certain || !fates.certain) {
    const traps = trapCells(fates);
    const cause =
      traps.length > 0
        ? `A piece can get stuck for good (on ${listedRuns(traps)})`
        : "Pieces can block each other for good";
    const whose = game.certain ? "a lone player's game" : "the game";
    notes.push(
      note("may-not-end", `${cause}, so ${whose} may never end, and has no expected length.`),
    );
  }
  if (game.certain && !Number.isFinite(game.mean)) {
    notes.push(
      note(
        "too-long",
        "The game ends in the long run, but takes more than 10^308 throws on average.",
      ),
    );
  }
  const { going, distribution } = game.endings;
  if (going >= NEGLIGIBLE) {
    const message = `The distribution stops at ${grouped(distribution.length - 1)} throws, and tail holds the rest.`;
    notes.push(note("distribution-cut", message));
  }
  return notes;
}

export function runAnalyze({ first, players, exact, limits }: AnalyzeJob): AnalyzeAnswer {
  const { track } = first;
  enforce(limits, "analyzeCells", track.size, "Use a smaller board.");
  enforce(limits, "analyzeJumps", track.jumpFrom.length, "Sample the game with /simulate.");
  if (exact) enforce(limits, "exactCells", track.size, "Leave out exact.");
  const budget = new Budget(
    limits,
    "analyzeSteps",
    "Use a smaller job, or sample the game with /simulate.",
  );
  const lone = loneChain(track, limits);
  const { fates } = lone;
  const band = bandOf(track, lone.chances);
  const hubs = hubChainOf(band, limits, budget);
  const figures = solveLone(band, hubs, lone.table, budget);
  const effects = fates.certain ? jumpEffects(hubs, budget) : [];
  const fraction =
    exact && fates.certain ? expectedFraction(lone, rollWays(track), limits, budget) : null;
  const game = wholeGame({ track, lone, figures, limits, budget }, players);

  const length = (value: number) => (game.certain ? finite(value) : null);
  const untaken = track.board.from.length - track.jumpFrom.length;
  const effectOf = (index: number) => (index < untaken ? 0 : finite(effects[index - untaken]!));
  return {
    method: "exact",
    finishProbability: game.certain ? 1 : Math.min(game.finishChance, ALMOST_CERTAIN),
    expectedThrows: length(game.mean),
    expectedTurns: length(expectedTurns(game, lone)),
    stdDev: length(game.stdDev),
    median: medianOf(game.endings),
    mode: modeOf(game.endings),
    ...(players > 1 && { winProbability: game.wins }),
    ...(exact && { expectedThrowsFraction: fraction }),
    distribution: game.endings.distribution,
    tail: game.endings.tail,
    visits: Array.from(figures.visits, (visits, cell) =>
      fates.reachable[cell] && fates.trap(cell) ? null : finite(visits),
    ),
    jumps: plainBoard(track.board).jumps.map(([from, to], index) => ({
      from,
      to,
      effect: fates.certain ? effectOf(index) : null,
    })),
    ...describeSetting({ ...first, notes: [...first.notes, ...notesOn(game, lone)] }),
  };
}

/**
 * The exact odds of a game, from its Markov chain.
 *
 * @example
 * analyze({ board: "classic" }).expectedThrows; // 39.2251…
 * analyze({ board: "classic", players: 2 }).winProbability; // [0.5079…, 0.4920…]
 */
export function analyze(input: AnalyzeRequest, options?: Options): AnalyzeAnswer {
  return runAnalyze(checkAnalyze(input, limitsOf(options)));
}
