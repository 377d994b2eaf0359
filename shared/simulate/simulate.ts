import {
  BOARD_REQUEST_KEYS,
  type BoardAnswer,
  type BoardRequest,
  describeSetting,
  firstSetting,
  type Setting,
} from "../board-request.ts";
import { type Fields, request } from "../checks.ts";
import { SerpentineError } from "../errors.ts";
import { enforce, type Limits, limitsOf, type Options } from "../limits.ts";
import { note } from "../notes.ts";
import { grouped, plural } from "../words.ts";
import { playBatch } from "./batch.ts";
import type { Move } from "./game.ts";
import { narrate } from "./narrate.ts";
import { checkRolls, playSeeded, replay } from "./one-game.ts";
import { checkPlayers } from "./players.ts";
import { drawSeed, type Seed } from "./random.ts";
import { type BatchFigures, figuresOf, type Tally } from "./tally.ts";

export interface SimulateRequest extends BoardRequest {
  /** A number (2 by default), or names. */
  players?: number | readonly string[];
  /** The rolls of one game, in place of a seed. */
  rolls?: readonly number[];
  seed?: Seed;
  /** Play this many games, and answer with their figures. */
  games?: number;
  /** The number of the first game, from 0. A game depends on the seed and its number alone. */
  firstGame?: number;
}

interface Played extends BoardAnswer {
  players: string[];
}

export interface GameAnswer extends Played {
  positions: number[];
  winner: number | null;
  throws: number;
  /** `text` narrates each move, in games of up to 10,000 throws. */
  moves: (Move & { text?: string })[];
  seed?: Seed;
}

export interface BatchAnswer extends Played, BatchFigures {
  seed: Seed;
  firstGame: number;
}

export interface SimulateJob {
  first: Setting;
  players: string[];
  rolls: number[] | undefined;
  seed: Seed;
  games: number | undefined;
  firstGame: number;
  limits: Limits;
}

const KEYS = [...BOARD_REQUEST_KEYS, "players", "rolls", "seed", "games", "firstGame"];
const MOST_MOVES_NARRATED = 10_000;
const LAST_FIRST_GAME = 1e15;

function checkSeed(seed: unknown, limits: Limits): Seed {
  if (seed === undefined) return drawSeed();
  if (Number.isSafeInteger(seed)) return seed as number;
  if (typeof seed !== "string") {
    return request.refuse("seed", "a whole number below 2^53, or a string", seed);
  }
  enforce(limits, "seedLength", seed.length, "Use a shorter seed.");
  return seed;
}

function refuseBesideRolls(fields: Fields): void {
  const rival = ["seed", "games", "firstGame"].find((key) => fields[key] !== undefined);
  if (!rival) return;
  const detail = `rolls gives one game in full, so ${rival} has nothing to do. Leave one of them out.`;
  throw new SerpentineError("invalid-request", detail);
}

export function checkSimulate(input: unknown, limits: Limits): SimulateJob {
  const fields = request.fields("The request", input, KEYS);
  const players = checkPlayers(fields.players ?? 2, limits);
  const games = fields.games === undefined ? undefined : request.integer("games", fields.games, 1);
  enforce(limits, "games", games ?? 1, "Split the job with firstGame: batches add up exactly.");
  const firstGame = request.integer("firstGame", fields.firstGame ?? 0, 0);
  if (firstGame > LAST_FIRST_GAME) request.refuse("firstGame", "at most 10^15", firstGame);

  const given = fields.rolls === undefined ? undefined : request.list("rolls", fields.rolls);
  if (given) refuseBesideRolls(fields);
  enforce(limits, "gameThrows", given?.length ?? 0, "Give fewer rolls.");
  const first = firstSetting(fields, limits);
  const rolls = given && checkRolls(first.track, given);
  return { first, players, rolls, seed: checkSeed(fields.seed, limits), games, firstGame, limits };
}

export function runGame(job: SimulateJob): GameAnswer {
  const { first, players, rolls, seed, limits } = job;
  const { track } = first;
  const { state, moves, notes } = rolls
    ? replay(track, players.length, rolls)
    : playSeeded(track, players.length, job, limits);
  const narrated = (move: Move) => ({ ...move, text: narrate(move, track.rules, players) });
  return {
    players,
    positions: [...state.positions],
    winner: state.winner,
    throws: moves.length,
    moves: moves.length <= MOST_MOVES_NARRATED ? moves.map(narrated) : moves,
    ...(!rolls && { seed }),
    ...describeSetting({ ...first, notes: [...first.notes, ...notes] }),
  };
}

export function describeBatch(
  { first, players, seed, firstGame, limits }: SimulateJob,
  tally: Tally,
): BatchAnswer {
  const figures = figuresOf(tally);
  const answer = { players, ...figures, seed, firstGame, ...describeSetting(first) };
  const capped = figures.games - figures.finished - figures.stuck;
  const leftOut = "The mean and the histogram are of the finished games only.";
  if (figures.stuck > 0) {
    answer.notes.push(
      note("cannot-end", `In ${plural(figures.stuck, "game")}, nobody could finish. ${leftOut}`),
    );
  }
  if (capped > 0) {
    const cap = `${plural(capped, "game")} had not ended after ${grouped(limits.gameThrows)} throws.`;
    answer.notes.push(note("throws-capped", `${cap} ${leftOut}`));
  }
  return answer;
}

export function runSimulate(job: SimulateJob): GameAnswer | BatchAnswer {
  const { first, players, seed, firstGame, games, limits } = job;
  if (games === undefined) return runGame(job);
  const batch = { track: first.track, players: players.length, seed, firstGame, games };
  return describeBatch(job, playBatch(batch, limits));
}

/**
 * Plays one game, from given rolls or from a seed; or with `games`, many.
 *
 * @example
 * simulate({ board: "classroom", players: ["ada", "bo"], rolls: [6, 6] }).positions; // [17, 1]
 * simulate({ board: "classic", games: 100_000, seed: 1 }).wins;
 */
export function simulate(
  input: SimulateRequest & { games: number },
  options?: Options,
): BatchAnswer;
export function simulate(
  input: SimulateRequest & { games?: undefined },
  options?: Options,
): GameAnswer;
export function simulate(input: SimulateRequest, options?: Options): GameAnswer | BatchAnswer;
export function simulate(input: SimulateRequest, options?: Options): GameAnswer | BatchAnswer {
  return runSimulate(checkSimulate(input, limitsOf(options)));
}
