/** Counts what a text is made of, in one pass that keeps nothing, before any reader starts. */
import { enforce, type Limits } from "../limits.ts";
import { countLineBreaks } from "./lines.ts";
import { BYTES, Room } from "./room.ts";

export interface Census {
  lines: number;
  carriageReturns: number;
  /** Runs of letters and digits, which a hyphen may join. */
  words: number;
  /** Those inside words. */
  hyphens: number;
  quotes: number;
  /** The signs that stand between the cells of a matrix, or in them. */
  separators: number;
  /** Every other sign. */
  signs: number;
}

const [SIGN, SEPARATOR, QUOTE, LETTER, DIGIT, SPACE, LINE_FEED, RETURN] = [0, 1, 2, 3, 4, 5, 6, 7];
/** For each kind after the first. */
const PATTERNS = [/[,;|.\t-]/, /["']/, /[A-Za-z_]/, /\d/, / /, /\n/, /\r/];
const ASCII_KINDS = Uint8Array.from(
  { length: 128 },
  (_, code) => PATTERNS.findIndex((pattern) => pattern.test(String.fromCharCode(code))) + 1,
);
const [HYPHEN, TIMES] = [0x2d, 0xd7];

/** Beyond ASCII, the blocks of the world's scripts count as letters. */
function kindOf(code: number): number {
  if (code < ASCII_KINDS.length) return ASCII_KINDS[code]!;
  const isAlphabet = code >= 0xc0 && code < 0x2000 && code !== TIMES;
  const isEastAsian = code >= 0x3040 && code < 0xd800;
  return isAlphabet || isEastAsian ? LETTER : SIGN;
}

const isInWord = (kind: number) => kind === LETTER || kind === DIGIT;

export function refuseLongNumber(text: string, index: number, digits: number, limits: Limits) {
  if (digits <= limits.digits) return;
  const line = countLineBreaks(text, 0, index) + 1;
  enforce(limits, "digits", digits, `Shorten the number on line ${line}.`);
}

function censusOf(text: string, limits: Limits): Census {
  const census = {
    lines: 1,
    carriageReturns: 0,
    words: 0,
    hyphens: 0,
    quotes: 0,
    separators: 0,
    signs: 0,
  };
  let before = SPACE;
  let digits = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = kindOf(code);
    digits = kind === DIGIT ? digits + 1 : 0;
    refuseLongNumber(text, index, digits, limits);

    if (code === HYPHEN && isInWord(before) && isInWord(kindOf(text.charCodeAt(index + 1)))) {
      census.hyphens++;
      continue;
    }
    if (isInWord(kind) && !isInWord(before)) census.words++;
    else if (kind === SEPARATOR) census.separators++;
    else if (kind === QUOTE) census.quotes++;
    else if (kind === SIGN) census.signs++;
    else if (kind === RETURN) census.carriageReturns++;
    if (kind === RETURN || (kind === LINE_FEED && before !== RETURN)) census.lines++;
    before = kind;
  }
  return census;
}

/** The door of both readers. It refuses a paste that could not even be tidied within its room. */
export function admit(text: string, limits: Limits, mend: string): { room: Room; census: Census } {
  enforce(limits, "bodyBytes", text.length, "Paste less.");
  const census = censusOf(text, limits);
  const room = new Room(limits, mend);
  room.hold(text);
  // Comments, markup, escapes and look-alike characters all start at a sign.
  room.needToRewrite(text, (census.signs + census.carriageReturns) * BYTES.plainReplacement);
  return { room, census };
}
