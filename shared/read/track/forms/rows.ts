/** Lines that hold nothing but numbers, the signs between them, and perhaps a label. */
import { type Ledger, mayBeJump, refusal } from "../ledger.ts";
import { eachTokenLine, isFree, isNumber, isSymbol, isWord, type Token } from "../tokens.ts";
import { isJumpLabel, isKind } from "../vocabulary.ts";
import { takeInTwos, takePairs } from "./tuples.ts";

export interface Row {
  numbers: Token[];
  /** Signs or words inside it show which numbers belong together. */
  punctuated: boolean;
  labelled: boolean;
  /** An arrow or a dash joins its numbers, so they are not sizes or counts. */
  linked: boolean;
}

const SEPARATORS = [",", ";", "|", "/", ":", "=", "-", "->", ">", ".", ")", "#"];
const LINKS = [":", "=", "-", "->", ">"];
const LONGEST_GAP = 12;

function isPlain(tokens: readonly Token[], index: number, isLast: boolean): boolean {
  const token = tokens[index]!;
  if (token.group.depth > 0 && token.group.bracket !== "-") return false;
  if (isNumber(token)) return mayBeJump(token.sense);
  if (!isWord(token))
    return isSymbol(token, ...SEPARATORS, "*") && (token.text !== "*" || token.column === 0);
  if (token.sense.role) return false;
  const isTail = isLast && isSymbol(tokens[index - 1], ",", ";");
  return isJumpLabel(token.sense.label) || token.sense.neutral || isTail;
}

function rowOf(tokens: readonly Token[], first: number, end: number): Row | undefined {
  const numbers: Token[] = [];
  const gaps = new Set<string>();
  let gap = "";
  let labelled = false;
  for (let index = first; index < end; index++) {
    const token = tokens[index]!;
    if (!isPlain(tokens, index, index === end - 1)) return undefined;
    if (!isFree(token)) {
      labelled ||= isWord(token) && isJumpLabel(token.sense.label);
      // A sentence is left to the reader of links.
      if (isWord(token) && token.sense.neutral && numbers.length > 0) return undefined;
      if (gap.length < LONGEST_GAP) gap += isWord(token) ? " " : token.text;
      continue;
    }
    const betweenPairs = numbers.length > 0 && numbers.length % 2 === 0;
    if (betweenPairs && LINKS.includes(gap)) return undefined;
    if (numbers.length > 0) gaps.add(gap);
    numbers.push(token);
    gap = "";
  }
  // A lone number under a bullet or after a name, as in `pos = 14`, belongs to another form.
  const isNamed = isWord(tokens[first]) && !labelled;
  const isPartOfMore = numbers.length === 1 && (numbers[0]!.group.bracket === "-" || isNamed);
  if (numbers.length === 0 || isPartOfMore) return undefined;
  const linked = LINKS.some((link) => gaps.has(link));
  // So does `board = 1:100`, which the reader of links can tell from a jump.
  if (isNamed && gaps.has(":")) return undefined;
  // A copy has no spare capacity, which is most of a short list.
  return { numbers: numbers.slice(), punctuated: gaps.size > 1, labelled, linked };
}

export function collectRows({ tokens }: Ledger): Row[] {
  const rows: Row[] = [];
  eachTokenLine(tokens, (first, end) => {
    const row = rowOf(tokens, first, end);
    if (row) rows.push(row);
  });
  return rows;
}

export function refuseOddRow({ numbers }: Row) {
  const last = numbers.at(-1)!;
  if (numbers.length > 1) {
    const cause = `This line has ${numbers.length} numbers, and a jump has two.`;
    const mend = "Add or remove one, or give the columns a header such as from,to.";
    return refusal("incomplete-jump", last, `${cause} ${mend}`);
  }
  const noun = isKind(last.sense?.label) ? last.sense.label : "jump";
  const cause = `${last.value} stands alone, and a ${noun} needs two cells.`;
  return refusal("incomplete-jump", last, `${cause} Add the other one, or remove the line.`);
}

export function takeRow(ledger: Ledger, row: Row): void {
  const { numbers } = row;
  if (numbers.length % 2 === 1) throw refuseOddRow(row);
  if (numbers.length > 2 && !row.punctuated) takeInTwos(ledger, numbers);
  else takePairs(ledger, numbers, "pairs");
}
