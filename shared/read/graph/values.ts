import { shown } from "../../words.ts";
import { type Group, isSign, type Tree } from "./brackets.ts";
import { invalid } from "./problems.ts";
import { folded, isNumber } from "./vocabulary.ts";

/** Data that keeps its lines, its order and its repeated keys, all of which `JSON.parse` loses. */
export type Value = Scalar | List | Mapping | Expression;
export type Scalar = { kind: "scalar"; text: string; isQuoted: boolean; line: number };
export type List = { kind: "list"; items: Value[]; line: number };
export type Mapping = { kind: "map"; entries: Entry[]; line: number };
export type Entry = { key: string; value: Value; line: number };
type Expression = { kind: "expression"; text: string; line: number };

const COLLECTION =
  /^(?:(?:frozen)?set|list|tuple|dict|array|vec|map|of|aslist|edge|pair|make_pair|int|\w+of)$/i;

export function splitAtCommas(trees: Tree[]): Tree[][] {
  const parts: Tree[][] = [];
  for (let start = 0, end = 0; end <= trees.length; end++) {
    if (end < trees.length && !isSign(trees[end], ",", ";")) continue;
    if (end > start) parts.push(trees.slice(start, end));
    start = end + 1;
  }
  return parts;
}

/** The value of a literal, seen through wrappers such as `set([…])` and `List.of(…)`. */
export function toValue(trees: Tree[], line: number): Value {
  const last = trees.at(-1);
  if (last === undefined) return { kind: "expression", text: "", line };
  if (trees.length === 1) {
    if (last.kind === "group") return groupValue(last);
    if (last.kind !== "sign") {
      return { kind: "scalar", text: last.text, isQuoted: last.kind === "string", line: last.line };
    }
  }
  const wrapper = trees.findLast((tree) => tree.kind === "word");
  const hasKey = trees.some((tree) => isSign(tree, ":") || tree.kind === "string");
  if (last.kind === "group" && wrapper && !hasKey && COLLECTION.test(wrapper.text)) {
    const wrapsOne =
      last.text === "(" && last.items.length === 1 && last.items[0]!.kind === "group";
    return wrapsOne ? toValue(last.items, line) : groupValue(last);
  }
  const text = trees.map((tree) => tree.text).join(" ");
  return { kind: "expression", text, line: trees[0]!.line };
}

export function toEntry([key, sign, ...rest]: Tree[]): Entry | undefined {
  if (!key || key.kind === "group" || !isSign(sign, ":", "=>", "=")) return undefined;
  return { key: key.text, value: toValue(rest, key.line), line: key.line };
}

function groupValue({ items, text, line }: Group): Value {
  const parts = splitAtCommas(items);
  const isMap = parts[0] ? isSign(parts[0][1], ":", "=>", "=") : text === "{";
  if (!isMap) return { kind: "list", items: parts.flatMap(listItems), line };
  const entries = parts.map((part) => {
    const entry = toEntry(part);
    if (entry) return entry;
    throw invalid(
      part[0]!.line,
      `${shown(part[0]!.text)} is not a key and a value. Write key: value.`,
    );
  });
  return { kind: "map", entries, line };
}

/** NumPy prints rows and numbers without commas. */
function listItems(part: Tree[]): Value[] {
  const isRun =
    part.every((tree) => tree.kind === "group") ||
    part.every((tree) => tree.kind === "word" && isNumber(tree.text));
  return isRun ? part.map((tree) => toValue([tree], tree.line)) : [toValue(part, part[0]!.line)];
}

export function isNothing(value: Value): boolean {
  return (
    value.kind === "scalar" && !value.isQuoted && /^(?:null|None|nil|undefined)$/.test(value.text)
  );
}

export function unreadable(value: Value, wanted: string) {
  const found = "text" in value ? shown(value.text) : `a ${value.kind}`;
  return invalid(
    value.line,
    `Expected ${wanted}, but found ${found}. Check the commas and quotes.`,
  );
}

export function nameOf(value: Value): string {
  if (value.kind !== "scalar" || isNothing(value)) throw unreadable(value, "a node's name");
  return value.isQuoted ? value.text : value.text.replace(/^(\d+)\.0+$/, "$1");
}

export function itemsOf(value: Value): Value[] {
  if (value.kind === "list") return value.items;
  if (isNothing(value)) return [];
  throw unreadable(value, "a list");
}

export function entryOf(map: Mapping, key: RegExp): Entry | undefined {
  return map.entries.find((entry) => key.test(folded(entry.key)));
}

/** The value as JSON would give it. */
export function plain(value: Value): unknown {
  if (value.kind === "list") return value.items.map(plain);
  if (value.kind === "map") {
    return Object.fromEntries(value.entries.map((entry) => [entry.key, plain(entry.value)]));
  }
  if (value.kind === "expression" || value.isQuoted) return value.text;
  if (isNothing(value)) return null;
  if (/^(?:true|false)$/i.test(value.text)) return value.text.toLowerCase() === "true";
  return Number.isFinite(Number(value.text)) ? Number(value.text) : value.text;
}
