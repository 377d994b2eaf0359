import type { SerpentineError } from "../../errors.ts";
import { enforce, type Limits } from "../../limits.ts";
import type { Note } from "../../notes.ts";

export const BOARD_FORMATS = [
  "matrix",
  "flat-array",
  "calls",
  "map",
  "pairs",
  "table",
  "counted-list",
  "records",
  "pair-array",
  "assignments",
  "branches",
  "prose",
  "size-only",
] as const;

export type BoardFormat = (typeof BOARD_FORMATS)[number];

export interface ReadOptions {
  size?: number | undefined;
  indexBase?: 0 | 1 | undefined;
}

/** A size that the text gives. */
export interface StatedSize {
  value: number;
  line: number;
  /** `either` is a count of cells or a side, whichever the jumps show. */
  meaning: "cells" | "side" | "either";
  columns?: number;
  /** A guess from a name such as `n`, which is dropped if the jumps do not fit it. */
  weak?: boolean;
}

/** A board as it was written: not yet known to be legal, and in the text's own numbering. */
export interface Draft {
  format: BoardFormat;
  jumps: { from: number[]; to: number[]; line: number[] };
  sizes: StatedSize[];
  notes: Note[];
  /** Where the form has a say in the numbering: the base that it shows, and why. */
  numbering?: { base: 0 | 1; because: string } | undefined;
  /** Grids work their cells out by position, so that their numbering is already settled. */
  settled?: boolean;
}

export type Drafts = (Draft | SerpentineError)[];

export function enforceBoards(count: number, limits: Limits): void {
  enforce(limits, "boards", count, "Send fewer at a time.");
}
