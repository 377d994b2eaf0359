/**
 * Lists that say how long they are, as judges and course work write them. Each layout is tried
 * in turn, and counts that match what follows decide between them.
 */

import type { Limits } from "../../../limits.ts";
import { type Note, note } from "../../../notes.ts";
import { plural } from "../../../words.ts";
import { BYTES } from "../../room.ts";
import { enforceBoards, type StatedSize } from "../draft.ts";
import type { Ledger } from "../ledger.ts";
import { isRound } from "../round-size.ts";
import type { Token } from "../tokens.ts";
import { collectRows, type Row } from "./rows.ts";

/** One board of a counted list. */
export interface CountedBoard {
  /** Each jump's start, and then its end. */
  ends: Token[];
  /** The sizes and counts. */
  header: Token[];
  size?: StatedSize;
  notes: Note[];
}

/** In a stream every number is a row of its own, so that a pair takes two rows. */
type Rows = readonly Row[] & { isStream?: boolean };

/** Reads one board by a layout. Each step gives false where the rows do not fit it. */
class Cursor {
  readonly board: CountedBoard = { ends: [], header: [], notes: [] };
  readonly #rows: Rows;
  index: number;

  constructor(rows: Rows, index: number) {
    this.#rows = rows;
    this.index = index;
  }

  /** The next row's values, if it is a header of `length` whole numbers. */
  header(length: number): number[] | undefined {
    const row = this.#rows[this.index];
    if (row?.numbers.length !== length || row.labelled || row.linked) return undefined;
    if (!row.numbers.every(({ value }) => Number.isInteger(value) && value >= 0)) return undefined;
    this.index++;
    this.board.header.push(...row.numbers);
    return row.numbers.map(({ value }) => value);
  }

  size(value: number, meaning: StatedSize["meaning"], columns?: number): boolean {
    const { line } = this.board.header.at(-1)!;
    this.board.size = { value, line, meaning, ...(columns && { columns }) };
    return value >= 2;
  }

  pairs(count: number): boolean {
    const { ends } = this.board;
    const wanted = ends.length + 2 * count;
    const isStream = this.#rows.isStream;
    while (ends.length < wanted) {
      const row = this.#rows[this.index++];
      if (!row || (!isStream && row.numbers.length % 2 === 1)) return false;
      for (const number of row.numbers) ends.push(number);
    }
    return ends.length === wanted;
  }

  block(): boolean {
    const counts = this.header(1);
    return counts !== undefined && this.pairs(counts[0]!);
  }

  /** Names the other reading of a two-number header, which could be a jump. */
  doubt(meaning: string): true {
    const [first, second] = this.board.header as [Token, Token];
    const other = `If it is the jump ${first.value}→${second.value}, move it down a line.`;
    const message = `Line ${first.line} was read as ${meaning}. ${other}`;
    this.board.notes.push(note("layout-assumed", message, first.line));
    return true;
  }
}

/** A last lone number counts the players. A larger one is half of a pair. */
const MOST_PLAYERS = 8;

type Layout = (cursor: Cursor) => boolean;

const twoBlocks: Layout = (cursor) => cursor.block() && cursor.block();
const oneBlock: Layout = (cursor) => cursor.block();

/** Baekjoon: `3 7`, then three ladders and seven snakes. */
const twoCounts: Layout = (cursor) => {
  const isFirstLine = cursor.board.header.length === 0;
  const [first = 0, second = 0] = cursor.header(2) ?? [];
  if (first + second === 0 || !cursor.pairs(first + second)) return false;
  return !isFirstLine || cursor.doubt(`two counts, since ${plural(first + second, "pair")} follow`);
};

const countsOnTwoLines: Layout = (cursor) => {
  const [first, second] = [cursor.header(1)?.[0], cursor.header(1)?.[0]];
  return first !== undefined && second !== undefined && cursor.pairs(first + second);
};

const widthHeightCount: Layout = (cursor) => {
  const [width = 0, height = 0, count = 0] = cursor.header(3) ?? [];
  return width > 0 && cursor.size(width * height, "cells", width) && cursor.pairs(count);
};

const sizeAndTwoCounts: Layout = (cursor) => {
  const [size = 0, first = 0, second = 0] = cursor.header(3) ?? [];
  return size > 0 && cursor.size(size, "either") && cursor.pairs(first + second);
};

/** UVa 11459: counts of players, jumps and rolls, then the jumps, then one roll on each line. */
const playersJumpsRolls: Layout = (cursor) => {
  const [players = 0, jumps = 0, rolls = 0] = cursor.header(3) ?? [];
  if (players === 0 || rolls === 0 || !cursor.pairs(jumps)) return false;
  for (let roll = 0; roll < rolls; roll++) {
    const [face = 0] = cursor.header(1) ?? [];
    if (face < 1 || face > 6) return false;
  }
  return true;
};

const sizeAndCount: Layout = (cursor) => {
  const [size = 0, count = 0] = cursor.header(2) ?? [];
  if (count === 0 || !cursor.size(size, "either") || !cursor.pairs(count)) return false;
  const holdsAll = cursor.board.ends.every((cell) => cell.value <= size);
  return holdsAll && isRound(size) && cursor.doubt("a size and a count");
};

function afterSize(body: Layout): Layout {
  return (cursor) => {
    const size = cursor.header(1)?.[0];
    return size !== undefined && cursor.size(size, "either") && body(cursor);
  };
}

function afterRectangle(body: Layout): Layout {
  return (cursor) => {
    const [width = 0, height = 0] = cursor.header(2) ?? [];
    const isShape =
      width > 0 && height > 0 && Math.max(width, height) <= 2 * Math.min(width, height);
    return isShape && cursor.size(width * height, "cells", width) && body(cursor);
  };
}

/** Layouts that a text may repeat, once for each board. */
const REPEATABLE = [
  widthHeightCount,
  twoBlocks,
  twoCounts,
  afterSize(twoBlocks),
  playersJumpsRolls,
];

const WITH_TWO_BLOCKS = [twoBlocks, afterSize(twoBlocks), afterRectangle(twoBlocks)];

const SINGLE = [
  ...WITH_TWO_BLOCKS,
  widthHeightCount,
  sizeAndTwoCounts,
  twoCounts,
  afterSize(twoCounts),
  afterRectangle(twoCounts),
  oneBlock,
  afterSize(oneBlock),
  afterRectangle(oneBlock),
  countsOnTwoLines,
  afterSize(countsOnTwoLines),
  sizeAndCount,
];

function readRepeated(rows: Rows, layout: Layout, start: number, limits: Limits) {
  const boards: CountedBoard[] = [];
  let count = 0;
  for (let index = start; index < rows.length; ) {
    const cursor = new Cursor(rows, index);
    if (!layout(cursor)) return undefined;
    if (++count <= limits.boards) boards.push(cursor.board);
    index = cursor.index;
  }
  return { boards, count };
}

function readSeveral(rows: Rows, limits: Limits): CountedBoard[] | undefined {
  const [total] = rows[0]!.numbers as [Token];
  const mayCountBoards = rows[0]!.numbers.length === 1 && total.value > 0;
  // Two single blocks are one board's snakes and ladders, and not two boards.
  const layouts = total.value === 2 ? REPEATABLE : [...REPEATABLE, oneBlock];
  for (const layout of mayCountBoards ? layouts : []) {
    const counted = readRepeated(rows, layout, 1, limits);
    if (counted?.count !== total.value) continue;
    enforceBoards(counted.count, limits);
    counted.boards[0]!.header.push(total);
    return counted.boards;
  }
  const uncounted = readRepeated(rows, widthHeightCount, 0, limits);
  if (!uncounted || uncounted.count < 2) return undefined;
  enforceBoards(uncounted.count, limits);
  return uncounted.boards;
}

/** What follows a board may be players or cards. It may not be more pairs that no count covers. */
function endsCleanly(rows: Rows, index: number, layout: Layout): boolean {
  const [next, after] = [rows[index], rows[index + 1]];
  if (!next) return true;
  if (next.numbers.length !== 1) return false;
  const tookTwoBlocks = WITH_TWO_BLOCKS.includes(layout);
  return after === undefined || (!rows.isStream && (tookTwoBlocks || after.numbers.length !== 2));
}

function readSingle(rows: Rows): CountedBoard[] | undefined {
  for (const layout of SINGLE) {
    const cursor = new Cursor(rows, 0);
    if (!layout(cursor) || cursor.board.ends.length === 0) continue;
    if (!endsCleanly(rows, cursor.index, layout)) continue;
    const last = cursor.index === rows.length - 1 ? cursor.header(1)?.[0] : undefined;
    if (last !== undefined && last > MOST_PLAYERS) continue;
    return [cursor.board];
  }
  return undefined;
}

export function readCounted(ledger: Ledger): CountedBoard[] | undefined {
  const { room } = ledger;
  const rows = collectRows(ledger);
  if (rows.length === 0) return undefined;
  const found = readSeveral(rows, room.limits) ?? readSingle(rows);
  if (found) return found;

  // Counts on one line with their pairs, or one number on every line.
  const isOneLine = rows.length === 1 && !rows[0]!.punctuated && !rows[0]!.labelled;
  if (!isOneLine && !rows.every((row) => row.numbers.length === 1)) return undefined;
  const [only] = rows as [Row];
  if (isOneLine) room.need(only.numbers.length * BYTES.tokenLine);
  const stream = isOneLine
    ? only.numbers.map((number) => ({ ...only, numbers: [number] }))
    : [...rows];
  const boards = readSingle(Object.assign(stream, { isStream: true }));
  const message = "The numbers were read as counts, each followed by that many pairs.";
  boards?.[0]?.notes.push(note("layout-assumed", message, rows[0]!.numbers[0]!.line));
  return boards;
}
