/** Picks the way to work out a whole game, and gives its figures. */
import { type Budget, enforce, type Limits, limitError } from "../limits.ts";
import type { Track } from "../track/track.ts";
import { collectEndings, type Endings, type NextThrow } from "./endings.ts";
import { extraThrowFlow, leastSteps } from "./extra-throws.ts";
import { type Chain, flowOf } from "./flow.ts";
import { independentFlow } from "./independent.ts";
import { jointChain, TRY_SIMULATING } from "./joint.ts";
import type { LoneFigures } from "./lone.ts";
import { loneFlow } from "./lone-flow.ts";

export interface WholeGame {
  endings: Endings;
  /** Whether it is sure to end. If not, the lengths below mean nothing. */
  certain: boolean;
  finishChance: number;
  wins: number[];
  mean: number;
  stdDev: number;
  topRollWins: number;
}

export interface Groundwork {
  track: Track;
  lone: Chain;
  figures: LoneFigures;
  limits: Limits;
  budget: Budget;
}

/** Twice the throws that one piece would take on the board without its jumps. */
function crossingThrows({ track, lone }: Groundwork): number {
  const meanRoll = track.rolls.reduce((sum, roll, index) => sum + roll * lone.chances[index]!, 0);
  return (2 * track.size) / meanRoll;
}

function follow(work: Groundwork, next: NextThrow, seats: number): Endings {
  const crossing = seats * crossingThrows(work);
  return collectEndings(next, { seats, crossing, mostEntries: work.limits.distribution });
}

/** On a range of boards and dice, the real steps were never under this share of the forecast. */
const SURE_SHARE_OF_FORECAST = 0.5;

/** Refuses at once a game with extra throws that would spend the budget and then be refused. */
function refuseLongExtraTurns(work: Groundwork, players: number): void {
  const { track, lone, figures, limits, budget } = work;
  const mend = `With extraTurn, several players cost far more than one. ${TRY_SIMULATING}`;
  const leastTurns = Math.min(figures.expectedThrows, crossingThrows(work));
  enforce(limits, "analyzeSteps", leastSteps(lone, leastTurns), mend);

  // Without extra throws the game is cheap, and shows how long it has to be followed.
  const { followed } = follow(
    work,
    independentFlow(loneFlow(track, lone, budget), players),
    players,
  );
  const turns = (followed / players) * (1 - lone.chances.at(-1)!);
  enforce(limits, "analyzeSteps", SURE_SHARE_OF_FORECAST * leastSteps(lone, turns), mend);
}

function severalPlayers(work: Groundwork, players: number): Pick<WholeGame, "endings" | "certain"> {
  const { track, lone, figures, limits, budget } = work;
  if (track.rules.collision === "share") {
    const { certain } = lone.fates;
    const finishChance = certain ? 1 : 1 - figures.stuckChance ** players;
    if (lone.extraTurn) refuseLongExtraTurns(work, players);
    const next = lone.extraTurn
      ? extraThrowFlow(lone, players, finishChance, budget)
      : independentFlow(loneFlow(track, lone, budget), players);
    return { endings: follow(work, next, players), certain };
  }
  const joint = jointChain(track, lone, players, limits);
  return {
    endings: follow(work, flowOf(joint, players, budget), players),
    certain: joint.fates.certain,
  };
}

export function wholeGame(work: Groundwork, players: number): WholeGame {
  const { track, lone, figures, limits, budget } = work;
  const turnNeverPasses = lone.extraTurn && track.rolls.length === 1;
  if (players === 1 || turnNeverPasses || !lone.fates.alive[track.start]) {
    const { certain } = lone.fates;
    const { expectedThrows: mean, stdDev, topRollWins } = figures;
    const finishChance = certain ? 1 : figures.finishChance;
    const wins = Array.from({ length: players }, (_, seat) => (seat === 0 ? finishChance : 0));
    const endings = follow(work, loneFlow(track, lone, budget), 1);
    return { endings, certain, finishChance, wins, mean, stdDev, topRollWins };
  }

  const { endings, certain } = severalPlayers(work, players);
  if (!endings.complete) {
    throw limitError(
      limits,
      "analyzeSteps",
      `This game runs too long to follow. ${TRY_SIMULATING}`,
    );
  }
  const finishChance = certain ? 1 : endings.wins.reduce((sum, chance) => sum + chance);
  return { ...endings, endings, certain, finishChance };
}
