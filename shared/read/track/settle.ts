/** Settles a draft's numbering and size, and takes it through the door to a legal board. */
import { attempt, SerpentineError } from "../../errors.ts";
import type { Limits } from "../../limits.ts";
import { type Note, note } from "../../notes.ts";
import { type CheckedBoard, checkBoard } from "../../track/board.ts";
import { grouped } from "../../words.ts";
import type { BoardFormat, Draft, ReadOptions, StatedSize } from "./draft.ts";

export interface SettledBoard {
  board: CheckedBoard;
  format: BoardFormat;
  notes: Note[];
  columns: number | undefined;
}

const USUAL_SIZE = 100;
const LONGEST_SIDE = 32;
/** With fewer jumps than this, their cells say little about the size. */
const FEWEST_TELLING_JUMPS = 4;

function settleNumbering(draft: Draft, options: ReadOptions, notes: Note[]): Draft["jumps"] {
  const { from, to, line } = draft.jumps;
  if (draft.settled) return draft.jumps;
  const zero = from.findIndex((cell, index) => cell === 0 || to[index] === 0);
  const shown =
    zero < 0 ? draft.numbering : { base: 0, because: `line ${line[zero]} names a cell 0` };
  if (options.indexBase === undefined && shown) {
    const reading = shown.base === 0 ? "from 0, and 1 was added to each" : "from 1";
    const message = `Since ${shown.because}, cells were read as counting ${reading}. Set indexBase to ${1 - shown.base} if they count from ${1 - shown.base}.`;
    notes.push(note("index-base-assumed", message, zero < 0 ? undefined : line[zero]));
  }
  if ((options.indexBase ?? shown?.base) !== 0) return draft.jumps;
  return { from: from.map((cell) => cell + 1), to: to.map((cell) => cell + 1), line };
}

/** The highest cell that the jumps name, and the middle one. */
function spreadOf({ from, to }: Draft["jumps"]) {
  const cells = Float64Array.from([...from, ...to]).sort();
  const highest = Math.max(0, cells.findLast(Number.isFinite) ?? 0);
  return { highest, median: cells[(cells.length - 1) >> 1] ?? 0 };
}

function cellsMeant({ value, meaning }: StatedSize, median: number): number {
  const mostExceed = median > value;
  const isSide =
    meaning === "side" || (meaning === "either" && value <= LONGEST_SIDE && mostExceed);
  return isSide ? value * value : value;
}

function assumeSize(highest: number, notes: Note[]): number {
  const size = highest <= USUAL_SIZE ? USUAL_SIZE : Math.ceil(Math.sqrt(highest)) ** 2;
  const why = size === USUAL_SIZE ? "" : ", the next square that holds every cell";
  const message = `No size was found, so the board has ${grouped(size)} cells${why}. Set size to change that.`;
  notes.push(note("size-assumed", message));
  return size;
}

function settleSize(draft: Draft, jumps: Draft["jumps"], options: ReadOptions, notes: Note[]) {
  if (draft.settled) return { size: draft.sizes[0]!.value, columns: draft.sizes[0]!.columns };
  const { highest, median } = spreadOf(jumps);
  // In `N = 8, arr = […]`, N counts the jumps.
  const isPlausible = (size: StatedSize) =>
    cellsMeant(size, median) >= highest && size.value !== jumps.from.length;
  const candidates: StatedSize[] =
    options.size === undefined
      ? [
          ...draft.sizes.filter((size) => !size.weak),
          ...draft.sizes.filter((size) => size.weak && isPlausible(size)),
        ]
      : [{ value: options.size, line: 0, meaning: "either" }];
  const stated =
    candidates.find((size) => !size.weak && cellsMeant(size, median) >= highest) ?? candidates[0];
  const size = stated ? cellsMeant(stated, median) : assumeSize(highest, notes);

  if (stated && size !== stated.value) {
    const message = `The size ${stated.value} was read as a side, so the board has ${grouped(size)} cells. Set size to change that.`;
    notes.push(note("size-is-side", message, stated.line || undefined));
  }
  // A program's `SIZE = 600` is often a window's.
  const dwarfsJumps = highest <= USUAL_SIZE && size > 2 * USUAL_SIZE;
  if (stated?.line && dwarfsJumps && jumps.from.length >= FEWEST_TELLING_JUMPS) {
    const message = `Line ${stated.line} was read as giving ${grouped(size)} cells, though no jump passes ${highest}. Set size to change that.`;
    notes.push(note("size-assumed", message, stated.line));
  }
  const agrees = (other: StatedSize) =>
    [other.value, other.value ** 2].includes(size) || other.value === jumps.from.length;
  const rival =
    options.size === undefined ? draft.sizes.find((other) => !agrees(other)) : undefined;
  if (rival) {
    const message = `Line ${rival.line} may give a size of ${grouped(rival.value)}, but ${grouped(size)} was used. Set size to change that.`;
    notes.push(note("numbers-ignored", message, rival.line));
  }
  return {
    size,
    columns: draft.sizes.find((each) => each.value === size && each.columns)?.columns,
  };
}

export function settleDraft(draft: Draft, options: ReadOptions, limits: Limits): SettledBoard {
  const notes = [...draft.notes];
  const jumps = settleNumbering(draft, options, notes);
  const { size, columns } = settleSize(draft, jumps, options, notes);
  const board = attempt(() => checkBoard(size, jumps, limits));
  if (!(board instanceof SerpentineError)) return { board, format: draft.format, notes, columns };

  // An assumption may be the real cause, so the error names those that moved a number.
  const causes = ["size-is-side", "index-base-assumed", "offsets-assumed", "layout-assumed"];
  const assumptions = notes
    .filter(({ code }) => causes.includes(code))
    .map(({ message }) => message);
  const place = board.line === undefined ? "" : `Line ${board.line}: `;
  throw new SerpentineError(board.code, [place + board.detail, ...assumptions].join(" "), board);
}
