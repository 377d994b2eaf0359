/** Turns a grid's entries into jumps. */

import { note } from "../../../notes.ts";
import { placeOf } from "../../../track/matrix.ts";
import { plural, shown } from "../../../words.ts";
import { BYTES, type Room } from "../../room.ts";
import type { Draft, ReadOptions } from "../draft.ts";
import { refusal } from "../ledger.ts";
import { isRound } from "../round-size.ts";
import { EMPTY } from "./blocks.ts";
import { commonestWidth, type Grid } from "./shapes.ts";

/** How a grid writes its entries. */
interface Notation {
  /** Entries are distances, and 0 is empty. */
  offsets: boolean;
  zeroIsEmpty: boolean;
  /** A 0 stands beside another marker, so it is a cell. */
  namesCellZero: boolean;
}

type Visit = (from: number, to: number, line: number) => void;

function notationOf({ rows }: Grid): Notation {
  let [markers, zeros, negatives] = [0, 0, 0];
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (cell === EMPTY) markers++;
      else if (cell === 0) zeros++;
      else if (cell < 0) negatives++;
    }
  }
  const zeroIsEmpty = zeros > markers;
  const offsets = zeroIsEmpty && (negatives > 0 || rows.some((row) => row.hasPlus));
  return { offsets, zeroIsEmpty, namesCellZero: zeros > 0 && !zeroIsEmpty };
}

/** Counts first, since lists that grow to a million would take half as much again. */
function collectJumps(eachJump: (visit: Visit) => void, room: Room): Draft["jumps"] {
  let count = 0;
  eachJump(() => count++);
  room.take(count * BYTES.draftJump);
  const list = () => new Array<number>(count);
  const jumps = { from: list(), to: list(), line: list() };
  let index = 0;
  eachJump((from, to, line) => {
    jumps.from[index] = from;
    jumps.to[index] = to;
    jumps.line[index++] = line;
  });
  return jumps;
}

function draftFrom(
  grid: Grid,
  size: number,
  shift: number,
  room: Room,
  entryAt: (cell: number) => [entry: number, line: number],
): Draft {
  const { offsets, zeroIsEmpty } = notationOf(grid);
  const eachJump = (visit: Visit) => {
    for (let cell = 1; cell <= size; cell++) {
      const [entry, line] = entryAt(cell);
      const isEmpty =
        Number.isNaN(entry) || (entry === 0 ? zeroIsEmpty : entry === EMPTY && !offsets);
      const end = offsets ? cell + entry : entry + shift;
      if (!isEmpty && end !== cell) visit(cell, end, line);
    }
  };
  const jumps = collectJumps(eachJump, room);
  const { line } = grid.rows[0]!;
  const notes = [...grid.notes];
  if (offsets) {
    const message = "The entries have signs, so they were read as distances and not as cells.";
    notes.push(note("offsets-assumed", message, line));
  }
  const sizes = [{ value: size, line, meaning: "cells" as const }];
  return { format: grid.shape, jumps, sizes, notes, settled: true };
}

function matrixDraft(grid: Grid, options: ReadOptions, room: Room): Draft {
  const { rows } = grid;
  const columns = commonestWidth(rows);
  const ragged = rows.find((row) => row.cells.length !== columns);
  if (ragged) {
    const cause = `This row has ${plural(ragged.cells.length, "cell")}, and the others have ${columns}.`;
    throw refusal(
      "ragged-matrix",
      ragged,
      `${cause} Give every row ${columns}, with -1 for an empty cell.`,
    );
  }
  const { namesCellZero } = notationOf(grid);
  const base = options.indexBase ?? (namesCellZero ? 0 : 1);
  const size = rows.length * columns;
  const draft = draftFrom(grid, size, 1 - base, room, (cell) => {
    const { row, column } = placeOf(cell, columns);
    const { cells, line } = rows[rows.length - 1 - row]!;
    return [cells[column]!, line];
  });
  const hasEmptyCells = rows.some((row) => row.cells.some((cell) => !(cell > 0)));
  if (!hasEmptyCells && draft.jumps.from.length > size / 3) {
    const cause =
      "This grid has no empty cells, and does not number them in a zigzag from the bottom left.";
    throw refusal("ambiguous-text", rows[0]!, `${cause} Write -1 in every cell that has no jump.`);
  }
  if (namesCellZero && options.indexBase === undefined) {
    const reading =
      "An entry is 0, so entries were read as counting from 0, and 1 was added to each.";
    draft.notes.push(note("index-base-assumed", `${reading} If that cell is empty, write -1.`));
  }
  draft.sizes[0]!.columns = columns;
  return draft;
}

function flatDraft(grid: Grid, options: ReadOptions, room: Room): Draft {
  const [{ cells, line }] = grid.rows as [Grid["rows"][0]];
  const holdsOwnCell = cells.filter((cell, index) => cell === index + 1).length > cells.length / 2;
  const base = options.indexBase ?? (holdsOwnCell ? 1 : 0);
  // Counting from 1, an array of 101 for a board of 100 leaves its first slot unused.
  const fitsLess = options.size
    ? options.size === cells.length - 1
    : isRound(cells.length - 1) && !isRound(cells.length);
  const spare = base === 1 && fitsLess && cells[0]! <= 0 ? 1 : 0;
  const draft = draftFrom(grid, cells.length - spare, 1 - base, room, (cell) => [
    cells[cell - 1 + spare]!,
    line,
  ]);
  if (options.indexBase === undefined && base === 0) {
    const reading =
      "A flat array counts from 0, so its first slot is cell 1, and 1 was added to each entry.";
    const other = fitsLess
      ? `the first slot is unused and there are ${cells.length - 1} cells`
      : "its entries are cells";
    draft.notes.push(note("index-base-assumed", `${reading} With indexBase 1, ${other}.`, line));
  }
  return draft;
}

export function gridDraft(grid: Grid, options: ReadOptions, room: Room): Draft {
  const faulty = grid.rows.find((row) => row.faults.length > 0);
  if (faulty) {
    const cause = `This row holds ${shown(faulty.faults.join(""))}, which is not a number.`;
    throw refusal("invalid-board", faulty, `${cause} Write a cell, or -1 for an empty one.`);
  }
  const draft =
    grid.shape === "matrix" ? matrixDraft(grid, options, room) : flatDraft(grid, options, room);
  const { value, line } = draft.sizes[0]!;
  const side = draft.sizes[0]!.columns;
  if (options.size !== undefined && options.size !== value && options.size !== side) {
    const cause = `This ${grid.shape.replace("-", " ")} has ${plural(value, "cell")}, and size is ${options.size}.`;
    throw refusal("invalid-request", { line }, `${cause} Leave size out.`);
  }
  return draft;
}
