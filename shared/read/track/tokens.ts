import { enforce } from "../../limits.ts";
import { BYTES, type Room } from "../room.ts";
import { Scanner, type TokenKind } from "../scanner.ts";
import { INITIALS, type Sense, senseOf } from "./vocabulary.ts";

/** What lies between a pair of brackets, or under a bullet. The whole text is the root. */
export interface Group {
  /** The opening bracket, "-" for a bullet, and "" for the root. */
  bracket: string;
  parent: Group | undefined;
  depth: number;
  /** The indexes of its brackets among the tokens. */
  open: number;
  close: number;
}

/** A class, because in an object literal one fraction would make V8 box every token's `value`. */
export class Token {
  readonly kind: TokenKind;
  /** A word or a symbol. For a number, its sign or "". */
  readonly text: string;
  value: number;
  readonly line: number;
  /** Its offset from the start of its line. */
  readonly column: number;
  readonly tabs: number;
  /** Brackets belong to the group around them. */
  group: Group;
  /** For a word, what it means. For anything else, the word that governs it. */
  sense: Sense | undefined;
  /** Whether a reader has accounted for this number. */
  used = false;

  constructor(scanner: Scanner, column: number, group: Group, sense: Sense | undefined) {
    const { kind, text, value, line, tabs } = scanner;
    this.kind = kind;
    this.text = sense?.word ?? text;
    this.value = (value | 0) === value ? value | 0 : value;
    this.line = line;
    this.column = column;
    this.tabs = tabs;
    this.group = group;
    this.sense = sense;
  }
}

export interface Tokens {
  tokens: Token[];
  groups: Group[];
}

export const OPENERS = new Set(["(", "[", "{"]);
export const CLOSERS = new Set([")", "]", "}"]);

export function isNumber(token: Token | undefined): token is Token & { kind: "number" } {
  return token?.kind === "number";
}

export function isWord(token: Token | undefined): token is Token & { kind: "word"; sense: Sense } {
  return token?.kind === "word";
}

export function isFree(token: Token | undefined): token is Token & { kind: "number" } {
  return isNumber(token) && !token.used;
}

export function isSymbol(token: Token | undefined, ...symbols: string[]): boolean {
  return token?.kind === "symbol" && symbols.includes(token.text);
}

export function isWordIn(token: Token | undefined, words: ReadonlySet<string>): boolean {
  return isWord(token) && words.has(token.text.toLowerCase());
}

export function startsLine(tokens: readonly Token[], index: number): boolean {
  return tokens[index - 1]?.line !== tokens[index]!.line;
}

export function endsLine(tokens: readonly Token[], index: number): boolean {
  return tokens[index + 1]?.line !== tokens[index]!.line;
}

/** Whether a group is square brackets that touch a name, as in `table[1:99, 100]`. */
export function isSubscriptGroup(tokens: readonly Token[], group: Group): boolean {
  const name = tokens[group.open - 1];
  if (group.bracket !== "[" || !isWord(name)) return false;
  return name.column + name.text.length === tokens[group.open]!.column;
}

/** Calls `visit` with the index of each line's first token, and the index after its last. */
export function eachTokenLine(
  tokens: readonly Token[],
  visit: (first: number, end: number) => void,
): void {
  for (let first = 0, end = 0; first < tokens.length; first = end) {
    while (tokens[end]?.line === tokens[first]!.line) end++;
    visit(first, end);
  }
}

function scan(text: string, root: Group, room: Room): Token[] {
  const scanner = new Scanner(text);
  const senses = new Map<string, Sense>();
  const tokens: Token[] = [];
  let lineStart = 0;
  while (scanner.next()) {
    const { kind, line } = scanner;
    room.take(BYTES.token);
    if (line !== tokens.at(-1)?.line) {
      room.take(BYTES.tokenLine);
      lineStart = text.lastIndexOf("\n", scanner.start) + 1;
    }
    let sense = kind === "word" ? senses.get(scanner.text) : undefined;
    if (kind === "word" && !sense) {
      sense = senseOf(scanner.text);
      senses.set(scanner.text, sense);
      room.take(BYTES.word + sense.parts.length * BYTES.wordPart);
    }
    tokens.push(new Token(scanner, scanner.start - lineStart, root, sense));
  }
  return tokens;
}

/** Reads the `L` of `L 2 15`, `2,15,L` or `type: L` as a ladder, but not a variable named `l`. */
function readInitials(tokens: Token[]): void {
  tokens.forEach((token, index) => {
    const initial = isWord(token) && token.text.length === 1 && INITIALS[token.text.toLowerCase()];
    if (!initial) return;
    const past = (step: number) => {
      const near = tokens[index + step];
      const next = isSymbol(near, ",", ";", ":", "|", "(") ? tokens[index + 2 * step] : near;
      return next?.line === token.line ? next : undefined;
    };
    const capital = token.text === token.text.toUpperCase();
    const leads = isNumber(past(1)) && (capital || startsLine(tokens, index));
    const trails = isNumber(past(-1)) && (capital || endsLine(tokens, index));
    const isType = /^(type|kind)$/i.test(past(-1)?.text ?? "");
    if (leads || trails || isType) token.sense = initial;
  });
}

/** Brackets need not match: a stray closer is a plain symbol, and the end closes everything. */
function nest(tokens: Token[], root: Group, room: Room): Group[] {
  const groups: Group[] = [];
  let current = root;
  const leave = (index: number) => {
    current.close = index;
    current = current.parent!;
  };
  let afterBullet = false;
  tokens.forEach((token, index) => {
    const fresh = startsLine(tokens, index);
    while (fresh && current.bracket === "-" && token.column <= tokens[current.open]!.column) {
      leave(index);
    }
    if (token.kind === "symbol" && CLOSERS.has(token.text) && OPENERS.has(current.bracket)) {
      leave(index);
    }
    token.group = current;
    const outside = !OPENERS.has(current.bracket) && (fresh || afterBullet);
    afterBullet = outside && isSymbol(token, "-", "*") && !endsLine(tokens, index);
    if (!afterBullet && !(token.kind === "symbol" && OPENERS.has(token.text))) return;
    const bracket = afterBullet ? "-" : token.text;
    const depth = current.depth + 1;
    current = { bracket, parent: current, depth, open: index, close: tokens.length };
    groups.push(current);
    room.take(BYTES.group);
    enforce(room.limits, "nesting", depth, `Check the brackets on line ${token.line}.`);
  });
  return groups;
}

export function tokenize(text: string, room: Room): Tokens {
  const root: Group = { bracket: "", parent: undefined, depth: 0, open: -1, close: 0 };
  const tokens = scan(text, root, room);
  root.close = tokens.length;
  readInitials(tokens);
  return { tokens, groups: nest(tokens, root, room) };
}
