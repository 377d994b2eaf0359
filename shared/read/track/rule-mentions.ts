/** Finds dice and other rules in the text. They are never applied, and never dropped silently. */
import { type Note, note } from "../../notes.ts";
import type { RuleChanges } from "../../track/rules.ts";
import { COLLISIONS, OVERSHOOTS } from "../../track/rules.ts";
import { clipped, listed } from "../../words.ts";
import { countLineBreaks } from "../lines.ts";
import { BYTES } from "../room.ts";
import { keyBefore, keyText, standsAlone } from "./keys.ts";
import type { Ledger } from "./ledger.ts";
import { isFree, isNumber, isSymbol, isWord, isWordIn, type Token } from "./tokens.ts";
import { isJumpLabel, wordSet } from "./vocabulary.ts";

const DICE = wordSet("dice die dices");
const SIDES = wordSet("sides sided faces faced");
const COUNT = wordSet("count number num no nr n of total");
const RULE_WORDS = /overshoot|collision|chain|bounce|exact|extra|again|capture|strategy|statergy/;
const RULE_PHRASES =
  /\b(?:(?:roll|throw|go)s? again|(?:extra|another) (?:turn|roll|throw)|exact (?:roll|throw|number|count)|bounces? back)\b/i;
const SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);

/** The most dice that "dice: N" is taken to count. A larger N is the number of sides. */
const MOST_DICE_MEANT = 3;

function numberValue(token: Token | undefined): number | undefined {
  if (isNumber(token)) return token.value;
  const value = isWord(token) ? SMALL_NUMBERS.indexOf(token.sense.parts[0] ?? "") : -1;
  return value > 0 ? value : undefined;
}

function mention(ledger: Ledger, token: Token, words: string, change?: RuleChanges): void {
  token.used = true;
  ledger.room.take(BYTES.remark);
  ledger.ruleMentions.push({ words: clipped(words), line: token.line, change });
}

/** `2d6`, "two dice" and "an 8-sided die". */
function readDicePhrase(ledger: Ledger, index: number): void {
  const [token, next, after] = ledger.tokens.slice(index, index + 3) as [Token, Token?, Token?];
  const value = numberValue(token);
  const noun = isSymbol(next, "-") ? after : next;
  if (value === undefined || token.used) return;
  if (isWord(token) && SIDES.has(token.sense.parts[1] ?? "")) {
    mention(ledger, token, token.text, { dice: { sides: value } });
    return;
  }
  // In `size=100 dice=2`, the noun is the next key.
  if (noun?.line !== token.line || isSymbol(after, ":", "=")) return;
  if (isNumber(token) && /^d$/i.test(next!.text) && isFree(after)) {
    after.used = true;
    mention(ledger, token, `${value}d${after.value}`, {
      dice: { count: value, sides: after.value },
    });
  } else if (isWordIn(noun, SIDES)) {
    mention(ledger, token, `${value} ${noun.text}`, { dice: { sides: value } });
  } else if (isWordIn(noun, DICE) || (isWord(noun) && SIDES.has(noun.sense.parts[1] ?? ""))) {
    mention(ledger, token, `${value} dice`, { dice: { count: value } });
  }
}

function diceChange(parts: string[], value: number): RuleChanges | undefined {
  if (parts.some((part) => SIDES.has(part) || part === "size" || part === "max")) {
    return { dice: { sides: value } };
  }
  if (!parts.every((part) => DICE.has(part) || COUNT.has(part))) return undefined;
  const counts = parts.length > 1 || value <= MOST_DICE_MEANT;
  return { dice: counts ? { count: value } : { sides: value } };
}

/** `dice: 2`, `dice.sides = 8` and `start: 0`. */
function readNumberSetting(ledger: Ledger, index: number): void {
  const token = ledger.tokens[index]!;
  if (!isFree(token)) return;
  const key = keyBefore(ledger.tokens, index);
  const words = `${keyText(key)} ${token.value}`;
  const path = key.tokens.filter(isWord).flatMap((word) => word.sense.parts);
  const section = token.sense?.parts.filter((part) => DICE.has(part)) ?? [];
  const parts = [...new Set([...section, ...(key.link ? path : key.parts)])];
  const isSetting = key.link !== "" || key.tokens[0]?.column === 0;
  if (!isSetting || key.parts.length === 0) return;
  if (parts.some((part) => DICE.has(part) || SIDES.has(part)) && token.value > 0) {
    const alone = standsAlone(ledger.tokens, index);
    mention(ledger, token, words, alone ? diceChange(parts, token.value) : undefined);
  } else if (RULE_WORDS.test(parts.join(" ")) && !isJumpLabel(token.sense?.label)) {
    mention(ledger, token, words);
  }
}

function settingChange(name: string, value: string): RuleChanges | undefined {
  const choice = <T extends string>(all: readonly T[]) =>
    all.find((o) => o.toLowerCase() === value);
  const overshoot = name.includes("overshoot") && choice(OVERSHOOTS);
  const collision = name.includes("collision") && choice(COLLISIONS);
  if (overshoot) return { overshoot };
  if (collision) return { collision };
  if (!/^(true|yes|on|false|no|off)$/.test(value)) return undefined;
  const on = /^(true|yes|on)$/.test(value);
  if (/chain/.test(name)) return { chain: on };
  if (/extra|again/.test(name)) return { extraTurn: on };
  if (/exact/.test(name)) return { overshoot: on ? "stay" : "win" };
  return /bounce/.test(name) && on ? { overshoot: "bounce" } : undefined;
}

/** `overshoot: bounce`, `exactFinish = true`, `rules: chutes` and `die: d8`. */
function readWordSetting(ledger: Ledger, index: number): void {
  const [key, link, value] = ledger.tokens.slice(index, index + 3);
  if (!isWord(key)) return;
  const sides = /^d(\d{1,3})$/i.exec(key.text)?.[1];
  if (sides && !isSymbol(link, "=", "(", "[")) {
    mention(ledger, key, key.text, { dice: { sides: Number(sides) } });
  }
  if (!isSymbol(link, ":", "=") || !value) return;
  const name = key.sense.parts.join(" ");
  if (isWord(value) && (RULE_WORDS.test(name) || name === "rules")) {
    mention(
      ledger,
      key,
      `${key.text} ${value.text}`,
      settingChange(name, value.text.toLowerCase()),
    );
  } else if (isSymbol(value, "[") && key.sense.parts.some((p) => DICE.has(p) || SIDES.has(p))) {
    mention(ledger, key, key.text);
  }
}

export function readRuleMentions(ledger: Ledger, text: string): void {
  ledger.tokens.forEach((_, index) => {
    readDicePhrase(ledger, index);
    readNumberSetting(ledger, index);
    readWordSetting(ledger, index);
  });
  const phrase = RULE_PHRASES.exec(text);
  if (phrase) {
    const line = countLineBreaks(text, 0, phrase.index) + 1;
    const change = settingChange(phrase[0].toLowerCase().replace("another", "extra"), "on");
    ledger.ruleMentions.push({ words: phrase[0], line, change });
  }
}

/** The note about the rules mentioned, and the change that would apply them. */
export function summarizeRules({ ruleMentions }: Ledger): { note?: Note; change?: RuleChanges } {
  const [first] = ruleMentions;
  if (!first) return {};
  const change: RuleChanges = {};
  for (const { change: { dice, ...others } = {} } of ruleMentions) {
    Object.assign(change, others);
    if (dice) change.dice = Object.assign({}, dice, change.dice);
  }
  const named = listed([...new Set(ruleMentions.map(({ words }) => `"${words}"`))]);
  const message = `The text names rules that were not applied: ${named}. Give them as rules to apply them.`;
  return {
    note: note("rules-ignored", message, first.line),
    ...(Object.keys(change).length > 0 && { change }),
  };
}
