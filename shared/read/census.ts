/** Counts what a text is made of, in one pass that keeps nothing, before any reader starts. */
import { enforce, type Limits } from "../limits.ts";
import { countLineBreaks } from "./lines.ts";
import { Room } from "./room.ts";

export interface Census {
  lines: number;
  /** Runs of letters and digits. */
  words: number;
  quotes: number;
  /** Those that touch no word, as around an empty string. */
  bareQuotes: number;
  /** Opening brackets. */
  openers: number;
  /** The signs that stand between the cells of a matrix, or in them. */
  separators: number;
  /** Every other sign, and each character beyond ASCII. */
  signs: number;
}

const [SIGN, SEPARATOR, OPENER, QUOTE, LETTER, DIGIT, SPACE, LINE_END] = [0, 1, 2, 3, 4, 5, 6, 7];
/** For each kind after the first. */
const PATTERNS = [/[,;|.\t-]/, /[[({]/, /["']/, /[A-Za-z_]/, /\d/, / /, /[\n\r]/];
const KINDS = Uint8Array.from(
  { length: 128 },
  (_, code) => PATTERNS.findIndex((pattern) => pattern.test(String.fromCharCode(code))) + 1,
);

export function refuseLongNumber(text: string, index: number, digits: number, limits: Limits) {
  if (digits <= limits.digits) return;
  const line = countLineBreaks(text, 0, index) + 1;
  enforce(limits, "digits", digits, `Shorten the number on line ${line}.`);
}

function censusOf(text: string, limits: Limits): Census {
  const census = {
    lines: 1,
    words: 0,
    quotes: 0,
    bareQuotes: 0,
    openers: 0,
    separators: 0,
    signs: 0,
  };
  const kindAt = (index: number) => KINDS[text.charCodeAt(index)] ?? SIGN;
  const isInWord = (kind: number) => kind === LETTER || kind === DIGIT;
  let before = SPACE;
  let digits = 0;
  for (let index = 0; index < text.length; index++) {
    const kind = kindAt(index);
    digits = kind === DIGIT ? digits + 1 : 0;
    refuseLongNumber(text, index, digits, limits);

    if (isInWord(kind)) census.words += isInWord(before) ? 0 : 1;
    else if (kind === SEPARATOR) census.separators++;
    else if (kind === OPENER) census.openers++;
    else if (kind === SIGN) census.signs++;
    else if (kind === LINE_END) census.lines += text.startsWith("\r\n", index) ? 0 : 1;
    else if (kind === QUOTE) {
      census.quotes++;
      if (!isInWord(before) && !isInWord(kindAt(index + 1))) census.bareQuotes++;
    }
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
  // Comments, markup, escapes and look-alike characters all start at a sign or end a line.
  room.needToRewrite(text, census.signs + census.lines);
  return { room, census };
}
