/** Runs the readers of every form that lists its jumps, which is all but the grids. */
import type { Room } from "../room.ts";
import { readAsides, readOrdinals } from "./asides.ts";
import { noteCutOff, noteRepeatedList, settleDoubts } from "./doubts.ts";
import type { Draft, StatedSize } from "./draft.ts";
import { readArrayLength } from "./forms/array-length.ts";
import { readAssignments } from "./forms/assignments.ts";
import { followsCase, readBranches } from "./forms/branches.ts";
import { type CountedBoard, readCounted } from "./forms/counted.ts";
import { readLinks } from "./forms/links.ts";
import { explainMismatch, noteNearCount } from "./forms/miscounts.ts";
import { readParallelLists } from "./forms/parallel-lists.ts";
import { readRecords } from "./forms/records.ts";
import { collectRows, type Row, takeRow } from "./forms/rows.ts";
import { readTables } from "./forms/table.ts";
import { readTuples } from "./forms/tuples.ts";
import { type Find, findOf, isUnknown, Ledger } from "./ledger.ts";
import { accountForLeftovers } from "./leftovers.ts";
import { checkCounts, draftOf } from "./orient.ts";
import { readRuleMentions } from "./rule-mentions.ts";
import { readSizes } from "./sizes.ts";
import { type Token, tokenize } from "./tokens.ts";
import { assignTopics } from "./topics.ts";
import { refuseTypos } from "./typos.ts";

/** Tokenizes a text, and takes out what it says besides its jumps. */
export function openLedger(text: string, room: Room): Ledger {
  const ledger = new Ledger(tokenize(text, room), room);
  assignTopics(ledger.tokens, ledger.groups);
  readRuleMentions(ledger, text);
  readSizes(ledger);
  readAsides(ledger);
  return ledger;
}

/** Each board weighs each size, so that many of both would take their product. */
const MOST_SIZES_SHARED = 20;

function draftsOfCounted(ledger: Ledger, boards: readonly CountedBoard[]): Draft[] {
  const sharedSizes = ledger.sizes.slice(0, MOST_SIZES_SHARED);
  const drafts = boards.map(({ ends, header, size, notes }, board): Draft => {
    for (const token of header) token.used = true;
    const finds: Find[] = [];
    for (let index = 0; index < ends.length; index += 2) {
      const jump = [ends[index]!, ends[index + 1]!, "counted-list"] as const;
      // The ledger keeps the first board's alone, since a judge's file may hold thousands.
      finds.push(board === 0 ? ledger.take(...jump) : findOf(...jump));
    }
    const draft = draftOf(finds);
    const sizes = size ? [size] : sharedSizes;
    return { ...draft, format: "counted-list", sizes, notes: [...notes, ...draft.notes] };
  });
  const leftovers = accountForLeftovers(ledger, false);
  if (leftovers) drafts[0]!.notes.push(leftovers);
  return drafts;
}

/** Takes a first line that is a size, `36` or `10 10`, and says whether it was one. */
function readSizeRow(ledger: Ledger, row: Row | undefined): boolean {
  if (!row || row.labelled) return false;
  const [{ value, line }, second] = row.numbers as [Token, Token?];
  const isSquare = row.numbers.length === 2 && value === second!.value;
  const isLone =
    row.numbers.length === 1 && !followsCase(ledger.tokens, ledger.tokens.indexOf(row.numbers[0]!));
  if (value < 2 || !(isSquare || isLone)) return false;
  for (const token of row.numbers) token.used = true;
  const size = isSquare ? value * value : value;
  ledger.sizes.push({ value: size, line, meaning: isSquare ? "cells" : "either" });
  return true;
}

/** Lines of pairs, perhaps under a size. */
function readPlainRows(ledger: Ledger): void {
  const rows = collectRows(ledger);
  const isSize = readSizeRow(ledger, rows[0]);
  ledger.notes.push(...noteNearCount(rows));
  const hasPairs = rows.some((row) => row.numbers.length === 2);
  for (const row of rows.slice(isSize ? 1 : 0)) {
    const isOdd = row.numbers.length % 2 === 1;
    const isStray = isUnknown(row.numbers[0]!.sense) || (!hasPairs && row.numbers.length === 1);
    if (isOdd && isStray) continue;
    if (isOdd) throw explainMismatch(rows, row);
    takeRow(ledger, row);
  }
}

/** The boards that a text lists: none, one, or several in a judge's input. */
export function readJumpList(ledger: Ledger): Draft[] {
  refuseTypos(ledger);
  readTables(ledger);
  const counted = ledger.finds.length === 0 ? readCounted(ledger) : undefined;
  if (counted) return draftsOfCounted(ledger, counted);

  readParallelLists(ledger);
  readOrdinals(ledger);
  readPlainRows(ledger);
  readAssignments(ledger);
  readLinks(ledger);
  readRecords(ledger);
  readTuples(ledger);
  readBranches(ledger);

  const { finds, notes } = settleDoubts(ledger);
  const draft = draftOf(finds);
  draft.sizes = [...ledger.sizes];
  const assigned = finds.filter((find) => find.format === "assignments");
  if (assigned.length > 0) {
    const { numbering, size } = readArrayLength(ledger, assigned);
    draft.numbering = numbering;
    if (size) {
      // `SIZE = 101` is the length of an array with a spare slot, and not the board's.
      const isLength = ({ line, value }: StatedSize) =>
        line === size.line && value === size.value + 1;
      draft.sizes = [...draft.sizes.filter((stated) => !isLength(stated)), size];
    }
  }
  const leftovers = accountForLeftovers(ledger, true);
  draft.notes.push(...notes, ...ledger.notes, ...checkCounts(draft, ledger.counts));
  draft.notes.push(...noteCutOff(ledger, finds), ...noteRepeatedList(ledger));
  if (leftovers) draft.notes.push(leftovers);

  const promisesJumps =
    leftovers !== undefined || ledger.counts.some(({ token }) => token.value > 0);
  const isEmptyBoard = draft.sizes.some((size) => !size.weak) && !promisesJumps;
  return finds.length > 0 || isEmptyBoard ? [draft] : [];
}
