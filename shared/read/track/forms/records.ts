/** Jumps whose ends have keys: `{from: 4, to: 14}` or `snake.1.head=16`. */
import { BYTES } from "../../room.ts";
import { keyBefore } from "../keys.ts";
import { isUnknown, type Ledger, mayBeJump } from "../ledger.ts";
import { type Group, isFree, isNumber, isSymbol, isWord, isWordIn, type Token } from "../tokens.ts";
import {
  CELL_WORDS,
  DISTANCE_WORDS,
  isJumpLabel,
  isKind,
  type Role,
  wordSet,
} from "../vocabulary.ts";
import { areOpposite, type End, halfRefusal, joinEnds } from "./ends.ts";

const FILLERS = wordSet("at on is the of");
const CELL_LISTS = wordSet("tiles cells squares fields spaces");
const LONGEST_RECORD = 60;

interface Field extends End {
  /** A key such as `position`, which starts a jump only where an end is named beside it. */
  vague: boolean;
  offset: boolean;
}

/** The fields of one record, or of a run of records that nothing parts. */
type Buckets = Map<Group, Map<string, Field[]>>;

type Meaning = { role: Role; vague: boolean; offset: boolean; path: Token[] };

function meaningOfKey(tokens: readonly Token[], value: number): Meaning | undefined {
  const key = keyBefore(tokens, value);
  const words = key.tokens.filter(isWord);
  const isFiller = (word: Token) => isWordIn(word, FILLERS) || isWordIn(word, CELL_WORDS);
  const name = words.findLast((word) => !isFiller(word));
  const last = words.at(-1);
  const traits = { vague: false, offset: false, path: key.tokens };
  if (name?.sense.role && name.sense.label !== "other") return { ...traits, role: name.sense.role };
  if (!last || !/[:=]/.test(key.link) || isSymbol(key.tokens.at(-1), "]")) return undefined;
  if (isWordIn(last, DISTANCE_WORDS)) return { ...traits, role: "to", offset: true };
  if (isWordIn(last, CELL_WORDS)) return { ...traits, role: "from", vague: true };
  return undefined;
}

function addField(buckets: Buckets, group: Group, meaning: Meaning, token: Token) {
  // `snake1.head` and `snakes[1].tail` carry the record's number in their key.
  const ordinal = meaning.path
    .map((each) => (isNumber(each) ? each.value : each.text.replace(/\D/g, "")))
    .join("");
  const name = `${isKind(token.sense?.label) ? token.sense.label : ""} ${ordinal}`;
  const ofGroup = buckets.get(group) ?? new Map<string, Field[]>();
  const fields = ofGroup.get(name) ?? [];
  buckets.set(group, ofGroup.set(name, fields));
  const { role, vague, offset } = meaning;
  fields.push({ token, role, vague, offset });
  for (const each of meaning.path) if (isNumber(each)) each.used = true;
}

function collectFields({ tokens, room }: Ledger): Buckets {
  const buckets: Buckets = new Map();
  tokens.forEach((token, index) => {
    if (!isFree(token) || !mayBeJump(token.sense)) return;
    const isArgument = isSymbol(tokens[index - 1], "(");
    // The name of `Map.entry(4, 14)` is not the key of its first argument.
    if (isArgument && !isSymbol(tokens[index + 1], ")")) return;
    const meaning = meaningOfKey(tokens, index);
    if (!meaning) return;
    room.take(BYTES.remark);
    addField(buckets, isArgument ? token.group.parent! : token.group, meaning, token);
  });
  return buckets;
}

/** The `id` of a record in a list of cells, such as `tiles: [{id: 4, …}]`. */
function cellIdOf(tokens: readonly Token[], record: Group): Token | undefined {
  const listName = record.parent && tokens[record.parent.open - 2];
  if (!isWordIn(listName, CELL_LISTS)) return undefined;
  const inside = tokens.slice(record.open, Math.min(record.close, record.open + LONGEST_RECORD));
  const isId = (token: Token, index: number) =>
    isNumber(token) && token.group === record && /^id$/i.test(inside[index - 2]?.text ?? "");
  return inside.find(isId);
}

/** The cell that a record is filed under: `4: {to: 14}`, or `{id: 4, action: {to: 14}}`. */
function cellOfRecord(tokens: readonly Token[], record: Group): Token | undefined {
  const key = tokens[record.open - 2];
  if (isFree(key) && isSymbol(tokens[record.open - 1], ":", "=", "->")) return key;
  return cellIdOf(tokens, record) ?? (record.parent && cellIdOf(tokens, record.parent));
}

/** Joins fields two by two, in reading order, and gives back one that is left over. */
function joinFields(ledger: Ledger, group: Group, all: Field[], besideSections: boolean) {
  const hasStart = all.some((field) => field.role === "from" && !field.vague);
  const fields = all.filter((field) => !field.vague || !hasStart);
  let waiting: Field | undefined;
  for (const field of fields) {
    const other = waiting;
    if (other?.role === field.role && other.token.value === field.token.value) {
      // A description repeats the end that a key gives.
      field.token.used = true;
      continue;
    }
    if (!other || !areOpposite(other.role, field.role)) {
      if (other && !other.vague && isKind(field.token.sense?.label)) throw halfRefusal(other.token);
      waiting = field;
      continue;
    }
    waiting = undefined;
    const topic = [other.token.sense, field.token.sense].find((each) => isJumpLabel(each?.label));
    if (!topic && (other.vague || field.vague) && group.depth === 0) continue;
    const find = joinEnds(ledger, other, field, "records", topic ?? field.token.sense);
    find.offset = other.offset || field.offset;
    // `{start: 1, end: 100, snakes: […]}` gives the ends of the board, and no ladder.
    const alone = !isKind(topic?.label) && fields.length === 2 && besideSections;
    find.doubtful = alone || (isUnknown(find.topic) && group.depth < 2);
  }
  return waiting?.vague ? undefined : waiting;
}

/** The groups that hold a list of jumps, and so are not one jump themselves. */
function groupsWithSections(tokens: readonly Token[]): Set<Group> {
  const withSections = new Set<Group>();
  for (const token of tokens) {
    if (!isWord(token) || !isJumpLabel(token.sense.label)) continue;
    for (let group: Group | undefined = token.group; group; group = group.parent) {
      if (token.sense.plural || group !== token.group) withSections.add(group);
    }
  }
  return withSections;
}

export function readRecords(ledger: Ledger): void {
  const withSections = groupsWithSections(ledger.tokens);
  const findsBefore = ledger.finds.length;
  const halves: { field: Field; group: Group }[] = [];
  for (const [group, ofGroup] of collectFields(ledger)) {
    for (const fields of ofGroup.values()) {
      const besideSections =
        withSections.has(group) || (group.depth === 0 && ledger.finds.length > 0);
      const field = joinFields(ledger, group, fields, besideSections);
      if (field && group.depth > 1 && !besideSections) halves.push({ field, group });
    }
  }
  // Where other records name both ends, a key only numbers them, and a start is missing.
  const keysAreCells = ledger.finds.length === findsBefore;
  for (const { field, group } of halves) {
    const { token, role, offset } = field;
    const cell = keysAreCells && role === "to" ? cellOfRecord(ledger.tokens, group) : undefined;
    if (cell) ledger.take(cell, token, "records", { topic: token.sense, offset, doubtful: false });
    else if (!isUnknown(token.sense)) throw halfRefusal(token);
  }
}
