/** Finds flat lists of numbers that have a name, however the text writes them. */
import { BYTES } from "../../room.ts";
import type { Ledger } from "../ledger.ts";
import {
  eachTokenLine,
  type Group,
  isFree,
  isNumber,
  isSymbol,
  isWord,
  startsLine,
  type Token,
} from "../tokens.ts";
import { isKind, type Sense, senseOf } from "../vocabulary.ts";

export interface NamedList {
  name: Sense;
  numbers: Token[];
  /** The group that holds the name. */
  scope: Group;
  /** Numbers that only give each item's place in the list. */
  indexes: Token[];
}

/** The most tokens in a constructor such as `new int[]`, a type, or a name of several words. */
const LONGEST_PHRASE = 10;
const TYPE_SIGNS = [".", "::", "(", "[", "]", "<", ">", "!", "&"];
const SEPARATORS = [",", ";", "|"];

/** Steps back from `index` over a type or a constructor, to the sign before it on its line. */
function signBefore(tokens: readonly Token[], index: number): number | undefined {
  for (let at = index - 1; at >= Math.max(0, index - LONGEST_PHRASE); at--) {
    if (isSymbol(tokens[at], "=", ":", "<-")) return at;
    const isPartOfType = isWord(tokens[at]) || isSymbol(tokens[at], ...TYPE_SIGNS);
    if (!isPartOfType || startsLine(tokens, at)) return undefined;
  }
  return undefined;
}

/** The name that ends before `sign`, with the kind before it, as in `snake.heads`. */
function nameBefore(tokens: readonly Token[], sign: number): Token[] {
  let last = sign - 1;
  // C puts a length after the name: `heads[8]`.
  if (isSymbol(tokens[last], "]")) last -= isSymbol(tokens[last - 1], "[") ? 2 : 3;
  const name = tokens[last];
  if (!isWord(name)) return [];
  const owner = tokens[last - (isSymbol(tokens[last - 1], ".") ? 2 : 1)];
  const isOwned = isWord(owner) && owner.line === name.line && isKind(owner.sense.label);
  return isOwned ? [owner, name] : [name];
}

/** The name that a bracketed list is given to: `heads = c(…)`, `heads: list[int] = […]`. */
function nameOfGroup(tokens: readonly Token[], group: Group): Token[] {
  const sign = signBefore(tokens, group.open);
  if (sign === undefined) return [];
  const earlier = signBefore(tokens, sign);
  const isAnnotated =
    earlier !== undefined &&
    isSymbol(tokens[earlier], ":") &&
    tokens[earlier]!.line === tokens[sign]!.line &&
    tokens[earlier]!.group === tokens[sign]!.group;
  return nameBefore(tokens, isAnnotated ? earlier : sign);
}

function listOf(words: readonly Token[], numbers: Token[], indexes: Token[] = []): NamedList[] {
  if (words.length === 0 || numbers.length === 0) return [];
  const name = senseOf(words.map((word) => word.text).join(" "));
  return [{ name, numbers, indexes, scope: words[0]!.group }];
}

/** The numbers in a group, if it holds nothing else but `signs`. */
export function onlyNumbers(tokens: readonly Token[], group: Group, signs = [","]): Token[] {
  const numbers: Token[] = [];
  for (let index = group.open + 1; index < group.close; index++) {
    const token = tokens[index];
    if (isFree(token)) numbers.push(token);
    else if (!isSymbol(token, ...signs)) return [];
  }
  return numbers;
}

function bracketedList(tokens: readonly Token[], group: Group): NamedList[] {
  const numbers = group.bracket === "-" ? [] : onlyNumbers(tokens, group, [",", ":"]);
  // A lone number is as likely to be a subscript or an argument.
  const isWrapped = !isSymbol(tokens[group.open - 1], "=", ":");
  if (numbers.length === 0 || (numbers.length === 1 && isWrapped)) return [];
  const words = nameOfGroup(tokens, group);
  if (onlyNumbers(tokens, group).length > 0) return listOf(words, numbers);

  // A data frame writes a column as a map from row numbers: `"from": {"0": 4, "1": 9}`.
  const indexes = numbers.filter((_, place) => place % 2 === 0);
  const values = numbers.filter((_, place) => place % 2 === 1);
  const isColumn = words.at(-1)?.sense?.role && indexes.every(({ value }, row) => value === row);
  return isColumn ? listOf(words, values, indexes) : [];
}

/** The numbers of the bullets that start at `index`, one to a bullet. */
function bulletedNumbers(tokens: readonly Token[], index: number): Token[] {
  const numbers: Token[] = [];
  for (let at = index + 1; isFree(tokens[at]); at += 2) {
    const { bracket, open, close } = tokens[at]!.group;
    if (bracket !== "-" || close - open !== 2) break;
    numbers.push(tokens[at]!);
  }
  return numbers;
}

/** A line that names one end, then lists it: `from,4,9,16`, or `heads:` above bullets. */
function lineList(tokens: readonly Token[], first: number, end: number): NamedList[] {
  const isInName = (token: Token | undefined) => isWord(token) || isSymbol(token, ".", "|");
  let index = first;
  while (index < Math.min(end, first + LONGEST_PHRASE) && isInName(tokens[index])) index++;
  const words = tokens.slice(first, index).filter(isWord);
  if (!words.at(-1)?.sense.role) return [];
  if (isSymbol(tokens[index], ":", "=")) index++;
  const rest = tokens.slice(index, end);
  if (!rest.every((token) => isFree(token) || isSymbol(token, ...SEPARATORS))) return [];
  if (rest.length === 0) return listOf(words, bulletedNumbers(tokens, end));
  const numbers = rest.filter(isNumber);
  return numbers.length > 1 ? listOf(words, numbers) : [];
}

/** Every named list, in reading order. */
export function findNamedLists({ tokens, groups, room }: Ledger): NamedList[] {
  const lists: NamedList[] = [];
  const keep = (found: NamedList[]) => {
    for (const list of found) {
      room.take(BYTES.remark + BYTES.word + list.name.parts.length * BYTES.wordPart);
      lists.push(list);
    }
  };
  for (const group of groups) keep(bracketedList(tokens, group));
  eachTokenLine(tokens, (first, end) => {
    if (isWord(tokens[first]) || isSymbol(tokens[first], "|")) {
      keep(lineList(tokens, first, end));
    }
  });
  return lists.sort((a, b) => a.numbers[0]!.line - b.numbers[0]!.line);
}
