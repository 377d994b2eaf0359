/** Reads a text that holds grids, and accounts for what stands around them. */
import { attempt, SerpentineError } from "../../../errors.ts";
import { type Note, note } from "../../../notes.ts";
import { lineBreaksOf } from "../../lines.ts";
import { attemptWithin, BYTES, type Room } from "../../room.ts";
import { cutOffNote } from "../doubts.ts";
import { type Draft, type Drafts, enforceBoards, type ReadOptions } from "../draft.ts";
import { openLedger, readJumpList } from "../jump-list.ts";
import { type Ledger, refusal } from "../ledger.ts";
import { accountForLeftovers } from "../leftovers.ts";
import { settleDraft } from "../settle.ts";
import { isFree, isSymbol, type Token } from "../tokens.ts";
import { isJumpLabel } from "../vocabulary.ts";
import { gridDraft } from "./cells.ts";
import type { Grid } from "./shapes.ts";

export interface Reading {
  drafts: Drafts;
  ledger: Ledger;
  /** Notes that hold for the whole text. */
  notes: Note[];
}

function withoutGrids(text: string, grids: readonly Grid[]): string {
  let kept = "";
  let copied = 0;
  for (const { start, end } of grids) {
    kept += text.slice(copied, start) + lineBreaksOf(text.slice(start, end));
    copied = end;
  }
  return kept + text.slice(copied);
}

/** One flat array for the snakes and one for the ladders are one board. */
function mergeFlatArrays(text: string, grids: readonly Grid[], drafts: Drafts): Drafts {
  const [first, second] = drafts;
  if (drafts.length !== 2 || first instanceof Error || second instanceof Error) return drafts;
  const names = grids.map(({ start }) => text.slice(Math.max(0, start - 60), start));
  const isNamed = names.every((name) => /(snake|chute|ladder)[^\n]*\s*[[{(]$/i.test(name));
  if (!isNamed || first!.sizes[0]!.value !== second!.sizes[0]!.value) return drafts;
  const joined = (key: keyof Draft["jumps"]) => [...first!.jumps[key], ...second!.jumps[key]];
  return [{ ...first!, jumps: { from: joined("from"), to: joined("to"), line: joined("line") } }];
}

/** A bracket that is missing leaves part of a grid outside it, and the rest would look whole. */
function refuseStrayCells({ tokens }: Ledger): void {
  const isMarker = (token: Token | undefined) => isFree(token) && token.value === -1;
  const stray = tokens.find((token, index) => {
    const next = tokens[index + (isSymbol(tokens[index + 1], ",") ? 2 : 1)];
    const isCutOff = token.group.depth > 0 && token.group.close === tokens.length;
    return isMarker(token) && (isMarker(next) || isCutOff);
  });
  if (!stray) return;
  const mend = "Check that each row has both its brackets, and that nothing was cut off.";
  throw refusal("ragged-matrix", stray, `Some cells here belong to no row. ${mend}`);
}

/** A program may hold an empty grid, or a table of something else, beside its real jumps. */
function readListInstead(rest: string, mostInGrid: number, line: number, room: Room) {
  const ledger = openLedger(rest, room);
  const drafts = attemptWithin(() => readJumpList(ledger));
  if (drafts instanceof SerpentineError) {
    if (mostInGrid === 0 && drafts.code === "coordinates-unsupported") throw drafts;
    return undefined;
  }
  const [list] = drafts;
  if (!list || list.format === "prose") return undefined;
  const labelled = ledger.finds.filter(({ topic }) => isJumpLabel(topic?.label)).length;
  const isAssigned = ledger.finds.some(({ format }) => format === "assignments");
  // Pairs written as `2 -> 15` beside a board are more likely its explanation.
  const outweighsGrid =
    mostInGrid === 0
      ? labelled > 0 || isAssigned
      : labelled > mostInGrid && list.format !== "pairs";
  if (!outweighsGrid || list.jumps.from.length === 0) return undefined;
  const message = `The grid of numbers on line ${line} was not read as the board, since the text lists its jumps.`;
  return { drafts, ledger, notes: [note("numbers-ignored", message, line)] };
}

/** Where examples give their boards as `board = …`, a grid inside a sentence only illustrates. */
function illustrationsIn(text: string, grids: readonly Grid[]): Set<Grid> {
  const follows = (lead: RegExp) => (grid: Grid) =>
    lead.test(text.slice(Math.max(0, grid.start - 12), grid.start));
  const hasExamples = grids.some(follows(/= ?\[\[$/));
  return new Set(hasExamples ? grids.filter(follows(/\bis \[\[$/)) : []);
}

/** Notes on the numbers around the grids, and on signs that a grid is not whole. */
function notesOnRest(ledger: Ledger, grids: readonly Grid[], drafts: Drafts): Note[] {
  const extents = new Set([drafts.length]);
  for (const { rows } of grids) extents.add(rows.length).add(rows[0]!.cells.length);
  for (const token of ledger.tokens) {
    if (isFree(token) && extents.has(token.value)) token.used = true;
  }
  const leftovers = accountForLeftovers(ledger, false);
  const notes = leftovers ? [leftovers] : [];
  const { rows } = grids.at(-1)!;
  const isOpen = ledger.groups.some(
    (group) => group.bracket !== "-" && group.close === ledger.tokens.length,
  );
  if (isOpen && rows.length !== rows[0]!.cells.length) notes.push(cutOffNote(rows.at(-1)!.line));

  const [only] = drafts;
  if (drafts.length > 1 || only instanceof Error) return notes;
  const cells = only!.sizes[0]!.value;
  const rival = ledger.sizes.find(
    ({ value, weak }) => !weak && value !== cells && !extents.has(value),
  );
  if (rival) {
    const message = `Line ${rival.line} gives a size of ${rival.value}, but the grid has ${cells} cells. Check that no row is missing.`;
    notes.push(note("count-mismatch", message, rival.line));
  }
  return notes;
}

export function readGrids(text: string, all: Grid[], options: ReadOptions, room: Room): Reading {
  enforceBoards(all.length, room.limits);
  const illustrations = illustrationsIn(text, all);
  const grids = all.filter((grid) => !illustrations.has(grid));
  const each = grids.map((grid) => attemptWithin(() => gridDraft(grid, options, room)));
  const drafts = mergeFlatArrays(text, grids, each);
  const rest = room.hold(withoutGrids(text, all));

  const jumpsIn = (draft: Drafts[0]) => {
    if (draft instanceof Error) return 0;
    room.need(draft.jumps.from.length * BYTES.checkedJump);
    const isLegal = !(attempt(() => settleDraft(draft, options, room.limits)) instanceof Error);
    return isLegal ? draft.jumps.from.length : 0;
  };
  if (/\d/.test(rest)) {
    const mostInGrid = drafts.reduce((most, draft) => Math.max(most, jumpsIn(draft)), 0);
    const { line } = grids[0]!.rows[0]!;
    const listed = room.lend(() => readListInstead(rest, mostInGrid, line, room), Boolean);
    if (listed) return listed;
  }

  const ledger = openLedger(rest, room);
  refuseStrayCells(ledger);
  const notes = notesOnRest(ledger, grids, drafts);
  const [illustration] = illustrations;
  if (illustration) {
    const { line } = illustration.rows[0]!;
    const message = `The grid in the sentence on line ${line} was not read as one of the examples.`;
    notes.push(note("numbers-ignored", message, line));
  }
  return { drafts, ledger, notes };
}
