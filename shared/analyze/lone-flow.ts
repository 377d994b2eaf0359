/**
 * A lone player's flow, which is most of the work of an analysis. Instead of following the table
 * from each cell, it slides the whole board along by each roll, and then mends the few cells that
 * a jump or an overshoot concerns.
 */
import type { Budget } from "../limits.ts";
import type { MoveTable } from "../track/table.ts";
import type { Track } from "../track/track.ts";
import type { NextThrow } from "./endings.ts";
import { type Chain, total, VANISHING } from "./flow.ts";

interface Slide {
  roll: number;
  chance: number;
}

const NO_SLIDE: Slide = { roll: 0, chance: 0 };

/** Three rolls a pass, since a pass costs more than the arithmetic in it. */
function slideInto(to: Float64Array, from: Float64Array, first: number, slides: Slide[]): void {
  for (let index = 0; index < slides.length; index += 3) {
    const { roll: a, chance: chanceA } = slides[index]!;
    const { roll: b, chance: chanceB } = slides[index + 1] ?? NO_SLIDE;
    const { roll: c, chance: chanceC } = slides[index + 2] ?? NO_SLIDE;
    for (let place = first; place < to.length; place++) {
      to[place]! +=
        chanceA * from[place - a]! + chanceB * from[place - b]! + chanceC * from[place - c]!;
    }
  }
}

/** Where throws past the end lead. Those from one cell that lead to one place are added up. */
function overshootsOf({ size, start, rolls }: Track, { next }: MoveTable, chances: Float64Array) {
  const [from, to, chance]: [number[], number[], number[]] = [[], [], []];
  for (let cell = Math.max(start, size - rolls.at(-1)! + 1); cell < size; cell++) {
    for (let roll = rolls.length - 1; roll >= 0 && cell + rolls[roll]! > size; roll--) {
      const end = next[cell * rolls.length + roll]!;
      if (from.at(-1) !== cell || to.at(-1) !== end) {
        from.push(cell);
        to.push(end);
        chance.push(0);
      }
      chance[chance.length - 1]! += chances[roll]!;
    }
  }
  return { from, to, chance };
}

const THROWS_BETWEEN_TIDYING = 16;

function dropVanishing(chances: Float64Array): void {
  for (let place = 0; place < chances.length; place++) {
    if (chances[place]! < VANISHING) chances[place] = 0;
  }
}

export function loneFlow(
  track: Track,
  { table, fates, chances }: Chain,
  budget: Budget,
): NextThrow {
  const { size, start, rolls, jumpFrom, jumpEnd } = track;
  // Small whole numbers, so that indexes are worked out without doubles.
  const slides = rolls.flatMap((roll, index) =>
    roll <= size ? { roll: roll | 0, chance: chances[index]! } : [],
  );
  /** Empty places before cell 0, so that no slide reads outside the array. */
  const margin = slides.at(-1)?.roll ?? 0;
  const [jumpStarts, jumpEnds] = [jumpFrom, jumpEnd].map((cells) =>
    Int32Array.from(cells, (cell) => cell + margin),
  ) as [Int32Array, Int32Array];
  const overshoots = overshootsOf(track, table, chances);
  const stepsAThrow = table.states * (slides.length + 1) + 2 * overshoots.from.length;
  const riding = new Float64Array(jumpStarts.length);
  const dead = Int32Array.from(fates.alive.keys()).filter(
    (cell) => fates.reachable[cell] && !fates.alive[cell],
  );
  let here = new Float64Array(margin + size + 1);
  let there = new Float64Array(here.length);
  here[margin + start] = 1;
  let throws = 0;

  function takeJumps(): void {
    for (let jump = 0; jump < riding.length; jump++) {
      riding[jump] = there[jumpStarts[jump]!]!;
      there[jumpStarts[jump]!] = 0;
    }
    for (let jump = 0; jump < riding.length; jump++) there[jumpEnds[jump]!]! += riding[jump]!;
  }

  function addOvershoots(): void {
    const { from, to, chance } = overshoots;
    for (let index = 0; index < from.length; index++) {
      there[margin + to[index]!]! += here[margin + from[index]!]! * chance[index]!;
    }
  }

  function take(cell: number): number {
    const chance = there[margin + cell]!;
    there[margin + cell] = 0;
    return chance;
  }

  return () => {
    if (budget.left < stepsAThrow) return undefined;
    budget.spend(stepsAThrow);
    slideInto(there.fill(0), here, margin, slides);
    takeJumps();
    addOvershoots();
    const wins = Float64Array.of(take(size));
    const stuck = dead.reduce((sum, cell) => sum + take(cell), 0);
    [here, there] = [there, here];
    if (++throws % THROWS_BETWEEN_TIDYING === 0) dropVanishing(here);
    return { wins, topRollWins: 0, stuck, going: total(here) };
  };
}
