/** The memory that the graph parsers take, known from a text's census before they start. */
import type { Census } from "../census.ts";
import { bytesOf, type Room } from "../room.ts";

/** Bytes on workerd. `npm run bench -- extremes` checks them. */
const BYTES_BY_PARSER = {
  mermaid: { line: 0, word: 40, sign: 0, opener: 0 },
  dot: { line: 0, word: 310, sign: 110, opener: 110 },
  brackets: { line: 0, word: 100, sign: 30, opener: 150 },
  lines: { line: 200, word: 160, sign: 120, opener: 130 },
};
const BYTES_A_SPLIT_LINE = 64;
const BYTES_A_QUOTE = 24;

export type Parser = keyof typeof BYTES_BY_PARSER;

export function bytesToParse(census: Census, parser: Parser): number {
  const { line, word, sign, opener } = BYTES_BY_PARSER[parser];
  const { lines, words, signs, separators, openers, bareQuotes } = census;
  return (
    lines * line + (words + bareQuotes / 2) * word + (signs + separators) * sign + openers * opener
  );
}

/** Before its form is known, a text is copied without its fences, and again without comments. */
export function takeRoomToTidy(text: string, { lines, quotes }: Census, room: Room): void {
  room.take(2 * bytesOf(text));
  room.need(lines * BYTES_A_SPLIT_LINE + quotes * BYTES_A_QUOTE);
}
