/** Every number that no reader took is plainly not a jump, or an error, or reported. */
import { type Note, note } from "../../notes.ts";
import { clipped, listedOutOf } from "../../words.ts";
import { COORDINATE_KEY, coordinatesRefusal } from "./forms/ends.ts";
import { keyBefore, keyText } from "./keys.ts";
import { type Ledger, refusal } from "./ledger.ts";
import {
  eachTokenLine,
  type Group,
  isFree,
  isNumber,
  isSubscriptGroup,
  isSymbol,
  isWord,
  type Token,
} from "./tokens.ts";
import { isJumpLabel, isKind } from "./vocabulary.ts";

const MOST_LINES_NAMED = 6;
const PLAIN_TOPICS = /player|piece|token|pawn|soldier|seed|version|dice|die$/;
const OPERATORS = ["<", ">", "<=", ">=", "==", "!=", "%", "*", "+", "+=", "-=", "?"];

/** Whether the number at `index` is a subscript or a key under which a whole jump is stored. */
function filesAJump(tokens: readonly Token[], index: number): boolean {
  const [before, next, after] = [tokens[index - 1], tokens[index + 1], tokens[index + 2]];
  const following = tokens.slice(index + 3, index + 12);
  const followsName = isWord(tokens[index - 2]) || isSymbol(tokens[index - 2], "]");
  if (followsName && isSymbol(before, "[") && isSymbol(next, "]")) {
    return !isSymbol(after, "=") || following.some((each) => each.used || each.text === "{");
  }
  // `1: {from: 4, to: 14}`
  if (isSymbol(next, ":", "=") && isSymbol(after, "{", "(", "[")) {
    return following.some((each) => each.used);
  }
  // `put(4, new Ladder(4, 14))`
  const repeated = following.find(isNumber);
  const isStoredAtStart = repeated?.used === true && repeated.value === tokens[index]!.value;
  return isSymbol(next, ",", ":", "->") && isWord(after) && isStoredAtStart;
}

function isPlainlyNotACell(tokens: readonly Token[], index: number): boolean {
  const { sense: topic, value } = tokens[index]!;
  if (topic?.label === "other" && topic.parts.some((part) => PLAIN_TOPICS.test(part))) return true;
  const isMarker = value === -1 || (value === 0 && !isKind(topic?.label));
  const isOperand = isSymbol(tokens[index - 1], "=", "(", "[", ",", ...OPERATORS);
  return (isMarker && isOperand) || filesAJump(tokens, index);
}

/** Whether a stretch of text is only jumps, so that a number left in it is a mistake. */
function isOnlyData(tokens: readonly Token[]): boolean {
  return tokens.every((token) =>
    isWord(token)
      ? token.sense.neutral || isJumpLabel(token.sense.label)
      : !isSymbol(token, ...OPERATORS),
  );
}

function refuseIfBroken(ledger: Ledger, index: number, line: Token[], lists: ReadonlySet<Group>) {
  const { tokens } = ledger;
  const token = tokens[index]!;
  const { group } = token;
  const key = keyBefore(tokens, index);
  const isLabelled = isKind(token.sense?.label);
  const hasKey = /[:=]/.test(key.link) && key.parts.length > 0;
  const siblings =
    group.depth > 0 ? tokens.slice(group.open + 1, Math.min(group.close, group.open + 60)) : line;
  const isAmongJumps = lists.has(group) || (group.depth > 1 && lists.has(group.parent!));
  const isAxis = hasKey && COORDINATE_KEY.test(key.parts.at(-1)!);
  // A program that lists its jumps may go on to draw them.
  if (isAxis && isJumpLabel(token.sense?.label) && lists.size === 0)
    throw coordinatesRefusal(token);

  const keySense = key.tokens.at(-1)?.sense;
  const isOtherField = hasKey && !keySense?.role && !isKind(keySense?.label);
  const isSubscript = isSubscriptGroup(tokens, group);
  const expected = isLabelled || (token.sense === undefined && isAmongJumps);
  if (!expected || isOtherField || isSubscript || !isOnlyData(siblings)) return;
  if (group.depth === 0 && !isLabelled && !line.some((each) => each.used)) return;
  const noun = isLabelled ? token.sense!.label : "jump";
  const cause = `${token.value} has no partner, and a ${noun} is two cells.`;
  throw refusal("incomplete-jump", token, `${cause} Add the other one, or remove this one.`);
}

/** Throws for a number that is half of a jump, if `strict`. Gives a note for the rest. */
export function accountForLeftovers(ledger: Ledger, strict: boolean): Note | undefined {
  const { tokens, finds } = ledger;
  const lists = new Set<Group>();
  const paired = new Set<Token>();
  for (const { from, to, format } of finds) {
    if (!from.used) {
      paired.add(from).add(to);
      continue;
    }
    lists.add(from.group);
    if (format !== "map" && from.group.parent?.depth) lists.add(from.group.parent);
  }
  const reports: string[] = [];
  let linesLeft = 0;
  let firstLine: number | undefined;
  eachTokenLine(tokens, (first, end) => {
    const left: number[] = [];
    for (let index = first; index < end; index++) {
      if (isFree(tokens[index]) && !isPlainlyNotACell(tokens, index)) left.push(index);
    }
    if (left.length === 0) return;
    const line = tokens.slice(first, Math.min(end, first + 200));
    for (const index of strict ? left : []) {
      if (!paired.has(tokens[index]!)) refuseIfBroken(ledger, index, line, lists);
    }

    const token = tokens[left[0]!]!;
    firstLine ??= token.line;
    if (++linesLeft > MOST_LINES_NAMED) return;
    const name = keyText(keyBefore(tokens, left[0]!)) || token.sense?.word;
    const values = left
      .slice(0, 20)
      .map((index) => tokens[index]!.value)
      .join(" ");
    reports.push(
      `line ${token.line} (${name ? `${clipped(name, 30)}: ` : ""}${clipped(values, 30)})`,
    );
  });
  if (reports.length === 0) return undefined;
  const message = `Some numbers were not read as jumps: ${listedOutOf(reports, linesLeft)}.`;
  return note("numbers-ignored", message, firstLine);
}
