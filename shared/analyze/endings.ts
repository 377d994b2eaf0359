/**
 * Collects how a game ends, throw by throw. A long game forgets where it began: its chance of
 * ending in each round settles to a constant. From then on the rest is a geometric series, so
 * even a game of 10^30 throws needs only its first few thousand worked out.
 */

/** What one throw of the whole game does. */
export interface ThrowOutcome {
  /** The chance that each seat wins on this throw. */
  wins: Float64Array;
  /** The part of those wins that come by the highest roll. */
  topRollWins: number;
  /** The chance that this throw leaves nobody able to finish. */
  stuck: number;
  /** The chance that the game goes on after it, and can still end. */
  going: number;
}

/** One way of working a game out. It gives undefined when its budget is spent. */
export type NextThrow = () => ThrowOutcome | undefined;

export interface Endings {
  /** `distribution[k]` is the chance of k throws. */
  distribution: number[];
  /** The chance of an end beyond the distribution, and of none. */
  tail: number;
  /** The part of the tail in which the game can still end. */
  going: number;
  /** Whether the game was followed far enough for the totals below to hold. */
  complete: boolean;
  /** The throws that were worked out one by one. */
  followed: number;
  wins: number[];
  topRollWins: number;
  mean: number;
  stdDev: number;
}

export const NEGLIGIBLE = 1e-12;
const SETTLED = 1e-11;
const FEWEST_STEADY_ROUNDS = 24;
/** On a small board a round costs almost no budget, but each one is kept in memory. */
const MOST_ROUNDS = 200_000;
/** A rate this low could hold still for a while only because most pieces are yet to arrive. */
const SUSPICIOUSLY_LOW_RATE = 1e-6;

function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index]!;
  return total;
}

interface Course {
  seats: number;
  mostEntries: number;
  /** Throws after which a piece has had time to cross the whole board. */
  crossing: number;
}

/** A round's outcomes, as shares of the chance that the game was still going before it. */
function ratesOf(round: readonly ThrowOutcome[], goingBefore: number): number[] {
  const rates: number[] = [];
  for (const { wins, stuck } of round) {
    for (let seat = 0; seat < wins.length; seat++) rates.push(wins[seat]! / goingBefore);
    rates.push(stuck / goingBefore);
  }
  return rates;
}

class Collector {
  readonly distribution = [0];
  readonly wins: Float64Array;
  topRollWins = 0;
  stuck = 0;
  going = 1;
  /** The last whole round, and the chance that the game was going before it. */
  round: ThrowOutcome[] = [];
  goingBeforeRound = 1;

  constructor(seats: number) {
    this.wins = new Float64Array(seats);
  }

  /** Gives false if the source ran dry first. */
  takeRound(next: NextThrow): boolean {
    const round: ThrowOutcome[] = [];
    const { going } = this;
    while (round.length < this.wins.length) {
      const outcome = next();
      if (!outcome) return false;
      round.push(outcome);
      this.distribution.push(sum(outcome.wins));
      this.addTotals(outcome, 1);
      this.going = outcome.going;
    }
    this.round = round;
    this.goingBeforeRound = going;
    return true;
  }

  addTotals({ wins, topRollWins, stuck }: ThrowOutcome, times: number): void {
    for (let seat = 0; seat < wins.length; seat++) this.wins[seat]! += wins[seat]! * times;
    this.topRollWins += topRollWins * times;
    this.stuck += stuck * times;
  }
}

/** Takes rounds until what is left is negligible or geometric. Gives false if it cannot. */
function follow(collector: Collector, next: NextThrow, { crossing }: Course): boolean {
  let steady: { rates: number[]; since: number } = { rates: [], since: 0 };
  for (let rounds = 1; rounds <= MOST_ROUNDS && collector.takeRound(next); rounds++) {
    if (collector.going < NEGLIGIBLE) return true;
    // Every round is compared, since a game that runs in cycles looks steady at intervals.
    const rates = ratesOf(collector.round, collector.goingBeforeRound);
    const total = sum(rates);
    const drift = sum(rates.map((rate, index) => Math.abs(rate - (steady.rates[index] ?? 0))));
    if (total === 0 || drift > SETTLED * total) steady = { rates, since: rounds };
    const hasHeld = rounds - steady.since >= Math.max(FEWEST_STEADY_ROUNDS, rounds / 8);
    const isCredible = total > SUSPICIOUSLY_LOW_RATE || collector.distribution.length > crossing;
    if (hasHeld && isCredible) return true;
  }
  return false;
}

export function collectEndings(next: NextThrow, course: Course): Endings {
  const { seats, mostEntries } = course;
  const collector = new Collector(seats);
  const complete = follow(collector, next, course);
  const { distribution, round, going, goingBeforeRound } = collector;
  const known = distribution.length - 1;
  let stuckWithinCut = collector.stuck;

  // Each later round repeats the last one, with `rate` of what is still going ending in it.
  const ending = round.map(({ wins }) => sum(wins));
  const perRound = sum(ending) + sum(round.map(({ stuck }) => stuck));
  const rate = Math.min(1, perRound / goingBeforeRound);
  const repeats = complete && perRound > 0 ? going / perRound : 0;
  for (const outcome of round) collector.addTotals(outcome, repeats);

  // Later endings in one place of the round: their chance, their mean length, and its spread.
  const later = (repeats > 0 ? ending : []).map((chance, place) => ({
    chance: chance * repeats,
    mean: known + place + 1 + (seats * (1 - rate)) / rate,
    spread: (seats * Math.sqrt(1 - rate)) / rate,
  }));
  const averageOf = (term: (length: number, spread: number) => number) =>
    later.reduce(
      (total, part) => total + part.chance * term(part.mean, part.spread),
      distribution.reduce((total, chance, throws) => total + chance * term(throws, 0), 0),
    );
  const mean = averageOf((length) => length);
  const relativeVariance = averageOf(
    (length, spread) => (length / mean - 1) ** 2 + (spread / mean) ** 2,
  );

  let remaining = going;
  while (repeats > 0 && remaining >= NEGLIGIBLE && distribution.length < mostEntries) {
    const scale = remaining / goingBeforeRound;
    for (const chance of ending) distribution.push(chance * scale);
    stuckWithinCut += scale * (perRound - sum(ending));
    remaining *= 1 - rate;
  }
  remaining += sum(distribution.splice(mostEntries));
  return {
    distribution,
    tail: Math.min(1, remaining + stuckWithinCut),
    going: remaining,
    complete,
    followed: known,
    wins: [...collector.wins],
    topRollWins: collector.topRollWins,
    mean,
    stdDev: mean * Math.sqrt(relativeVariance),
  };
}

/** Sums of doubles miss an exact tie by a few bits. */
const TIE = 1e-12;

export function medianOf({ distribution }: Endings): number | null {
  let cumulative = 0;
  const median = distribution.findIndex((chance) => {
    cumulative += chance;
    return cumulative >= 0.5 - TIE;
  });
  return median < 0 ? null : median;
}

export function modeOf({ distribution, going, complete }: Endings): number | null {
  const highest = distribution.reduce((most, chance) => Math.max(most, chance));
  const mayLieBeyond = going > highest && !(complete && distribution.at(-1)! < highest);
  if (highest === 0 || mayLieBeyond) return null;
  return distribution.findIndex((chance) => chance >= highest * (1 - TIE));
}
