/** What the declaration of an array says about the board that is assigned into it. */

import type { Draft, StatedSize } from "../draft.ts";
import type { Find, Ledger } from "../ledger.ts";
import { isRound } from "../round-size.ts";
import { eachTokenLine, isNumber, isSymbol, isWord, type Token } from "../tokens.ts";

const LENGTH = String.raw`(?:\( )?([\w.]+)( \+ ?1)?`;
const LENGTH_PATTERNS = [
  String.raw`\] \* ${LENGTH}`,
  String.raw`(?:new \w+|(?:int|long|short) \w+) \[ ${LENGTH} \]`,
  String.raw`(?:Array|range|zeros|full|resize|assign) \( ${LENGTH} [,)]`,
  String.raw`\( ${LENGTH} , (?:-1|0) \)`,
  String.raw`(?:count :|length :|\] int ,|\[ (?:-1|0) ;) ${LENGTH}`,
].map((pattern) => new RegExp(pattern));
const LOOP = new RegExp(String.raw`for \( (?:\w+ )?\w+ = 0 ; \w+ < ${LENGTH} ;`);
const FILLS = /-1|fill|memset|repeating|range|zeros|\] \*|, 0 \)/;
const LONGEST_DECLARATION = 80;

function spell(line: readonly Token[]): string {
  const word = (token: Token) =>
    isNumber(token) ? `${token.text}${Math.abs(token.value)}` : token.text;
  return line.map(word).join(" ");
}

function constantValue(tokens: readonly Token[], name: string): Token | undefined {
  const index = tokens.findIndex((token, at) => {
    const value = tokens[isSymbol(tokens[at + 1], "=") ? at + 2 : at + 1];
    return token.text === name && isNumber(value) && value.text === "";
  });
  return index < 0 ? undefined : tokens.slice(index + 1, index + 3).find(isNumber);
}

interface ArrayFacts {
  numbering: Draft["numbering"];
  size?: StatedSize;
}

interface Declaration {
  line: Token[];
  match: RegExpExecArray;
}

/** The first line that gives one of the arrays a length, or else the loop that fills it. */
function findDeclaration(tokens: readonly Token[], names: ReadonlySet<string | undefined>) {
  let own: Declaration | undefined;
  let loop: Declaration | undefined;
  let isFilled = false;
  let isClearedBySlot = false;
  eachTokenLine(tokens, (first, end) => {
    const line = tokens.slice(first, Math.min(end, first + LONGEST_DECLARATION));
    if (!line.some((token) => isWord(token) && (names.has(token.text) || token.text === "for")))
      return;
    const text = spell(line);
    const matching = (patterns: readonly RegExp[]) => {
      const match = patterns.find((pattern) => pattern.test(text))?.exec(text);
      return match ? { line, match } : undefined;
    };
    loop ??= matching([LOOP]);
    if (!line.some((token) => names.has(token.text))) return;
    own ??= matching(LENGTH_PATTERNS);
    isFilled ||= FILLS.test(text);
    isClearedBySlot ||= text.includes(" ] = -1");
  });
  return { declared: own ?? (isClearedBySlot ? loop : undefined), isFilled };
}

export function readArrayLength({ tokens }: Ledger, finds: readonly Find[]): ArrayFacts {
  const names = new Set(finds.map((find) => tokens[find.from.group.open - 1]?.text));
  const { declared, isFilled } = findDeclaration(tokens, names);
  const unknown: ArrayFacts = {
    numbering: { base: 1, because: "nothing in the text shows otherwise" },
  };
  if (!declared) return unknown;

  const [, length = "", plusOne] = declared.match;
  const literal = declared.line.find((token) => isNumber(token) && `${token.value}` === length);
  const source = literal ?? constantValue(tokens, length);
  const sized = (value: number | undefined) =>
    source && value !== undefined && isRound(value)
      ? { size: { value, line: source.line, meaning: "cells", weak: true } satisfies StatedSize }
      : {};
  if (source) source.used = true;

  const hasSpareSlot = source !== undefined && !isRound(source.value) && isRound(source.value - 1);
  if (plusOne || hasSpareSlot) {
    const numbering = { base: 1, because: "the array has one slot more than the board" } as const;
    return { numbering, ...sized(source && source.value - (plusOne ? 0 : 1)) };
  }
  const reachesLength = finds.some(
    ({ from, to }) => source && Math.max(from.value, to.value) >= source.value,
  );
  const isPadded = literal !== undefined && !isRound(literal.value);
  if (reachesLength || isPadded || !isFilled) {
    return { ...unknown, ...sized(source?.value) };
  }
  const because = `the array has ${length} slots, filled from 0`;
  const size =
    source && ({ value: source.value, line: source.line, meaning: "cells", weak: true } as const);
  return { numbering: { base: 0, because }, ...(size && { size }) };
}
