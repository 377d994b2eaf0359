/** The memory that the graph parsers take, in bytes on workerd. `bench -- extremes` checks them. */
import type { Census } from "../census.ts";

/** These two are charged as they go, a token at a time. */
export const BRACKETS_BYTES = { word: 104, sign: 30, group: 180 };
export const DOT_BYTES = { word: 340, sign: 130 };

/** For each hyphen that is opened into an edge. */
export const OPENED_HYPHEN_BYTES = 250;

/** The rest are charged before they start, from a text's census. */
const BYTES_BY_STEP = {
  /** Splitting lines, and taking out comments. */
  tidy: { line: 64, word: 0, hyphen: 0, sign: 0, quote: 24 },
  mermaid: { line: 0, word: 40, hyphen: 0, sign: 0, quote: 0 },
  table: { line: 200, word: 40, hyphen: 0, sign: 40, quote: 24 },
  /** On top of a table's, which is tried first. */
  phrases: { line: 0, word: 120, hyphen: 30, sign: 80, quote: 30 },
};

export function bytesFor(step: keyof typeof BYTES_BY_STEP, census: Census): number {
  const { line, word, hyphen, sign, quote } = BYTES_BY_STEP[step];
  const { lines, words, hyphens, signs, separators, quotes } = census;
  const punctuation = hyphens * hyphen + (signs + separators) * sign + quotes * quote;
  return lines * line + words * word + punctuation;
}
