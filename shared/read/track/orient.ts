/** From pairs of numbers to jumps: offsets become cells, and labels settle the direction. */
import { type Note, note } from "../../notes.ts";
import { listedOutOf } from "../../words.ts";
import type { BoardFormat, Draft } from "./draft.ts";
import type { Find, StatedCount } from "./ledger.ts";
import { isKind } from "./vocabulary.ts";

const MOST_SWAPS_NAMED = 6;

function commonestFormat(finds: readonly Find[]): BoardFormat {
  const tally = new Map<BoardFormat, number>();
  for (const { format } of finds) tally.set(format, (tally.get(format) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "size-only";
}

/** `board[5] = -1` clears a cell, and a last line of `0 0` or `-1 -1` ends a list. */
function isEmptyMarker({ from, to, format, offset }: Find, signed: boolean): boolean {
  if (from.value === to.value && from.value <= 0) return true;
  const isSlot = format === "assignments" || format === "map" || format === "table";
  return isSlot && !offset && !signed && to.value === -1;
}

function offsetNote(finds: readonly Find[]): Note | undefined {
  const signed = finds.find(({ to, offset }) => !offset && to.text !== "");
  if (!signed) return undefined;
  const { from, to } = signed;
  const example = `${from.value} with ${to.text}${Math.abs(to.value)} goes to ${from.value + to.value}`;
  const message = `Signed numbers were read as distances and not as cells: ${example}.`;
  return note("offsets-assumed", message, to.line);
}

export function draftOf(all: readonly Find[]): Draft {
  const hasSign = ({ to, offset }: Find) => !offset && (to.text === "+" || to.value < -1);
  const signed = all.some(hasSign);
  const finds = all
    .filter((find) => !isEmptyMarker(find, signed))
    .sort((a, b) => a.from.line - b.from.line);
  // Code writes a snake as -10 and a ladder as a bare 8. Where any sign is a plus, none is left out.
  const unsignedToo = signed && !finds.some(({ to }) => to.text === "+");
  const jumps: Draft["jumps"] = { from: [], to: [], line: [] };
  const swapped: Find[] = [];

  for (const find of finds) {
    const isSlot = find.format === "assignments" || find.format === "map";
    const isOffset = find.offset || (signed && (find.to.text !== "" || (unsignedToo && isSlot)));
    let from = find.from.value;
    let to = isOffset ? from + find.to.value : find.to.value;
    const label = find.topic?.label;
    if (isKind(label) && from !== to && to < from !== (label === "snake")) {
      [from, to] = [to, from];
      if (!find.undirected) swapped.push(find);
    }
    jumps.from.push(from);
    jumps.to.push(to);
    jumps.line.push(find.from.line);
  }

  const notes = signed ? [offsetNote(finds)!] : [];
  if (swapped.length > 0) {
    const names = swapped
      .slice(0, MOST_SWAPS_NAMED)
      .map((f) => `the ${f.topic!.label} ${f.from.value}→${f.to.value}`);
    const message = `Snakes go down and ladders go up, so the label won over the order in ${listedOutOf(names, swapped.length)}.`;
    notes.push(note("direction-swapped", message, swapped[0]!.from.line));
  }
  return { format: commonestFormat(finds), jumps, sizes: [], notes };
}

/** Notes for counts in the text that differ from the jumps that were read. */
export function checkCounts({ jumps }: Draft, counts: readonly StatedCount[]): Note[] {
  const ladders = jumps.from.filter((from, index) => jumps.to[index]! > from).length;
  const found = { ladder: ladders, snake: jumps.from.length - ladders, jump: jumps.from.length };
  return (["snake", "ladder", "jump"] as const).flatMap((label) => {
    const stated = counts.filter((count) => count.label === label).map((count) => count.token);
    if (stated.length === 0 || stated.some(({ value }) => value === found[label])) return [];
    const { line, value } = stated[0]!;
    const message = `Line ${line} counts ${value} ${label}s, and ${found[label]} were found. Check that none is missing.`;
    return [note("count-mismatch", message, line)];
  });
}
