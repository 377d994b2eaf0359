import JSON5 from "json5";
import { enforce } from "../../limits.ts";
import { shown } from "../../words.ts";
import { countLineBreaks } from "../lines.ts";
import type { Room } from "../room.ts";
import { BRACKETS_BYTES } from "./costs.ts";
import { invalid } from "./problems.ts";

/** Code or data in any common language, as tokens nested by their brackets. */
export type Tree = Token | Group;

export interface Token {
  kind: "word" | "string" | "sign";
  text: string;
  line: number;
}

export interface Group {
  kind: "group";
  /** The opening bracket. */
  text: string;
  items: Tree[];
  line: number;
}

const COMMENT = /\/\/[^\n]*|#[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|'''[\s\S]*?'''/;
const WORD = /-?(?:\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?![\w\P{ASCII}])|(?:[\w$]|[^\p{ASCII}\s“”‘’])+)/u;
const TOKEN = new RegExp(`(\\s+|${COMMENT.source})|(${WORD.source})|=>|[\\s\\S]`, "uy");
const CLOSERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }));
const QUOTES = new Map(Object.entries({ '"': '"', "'": "'", "`": "`", "“": "”", "‘": "’" }));

/** The index of the closing quote, or of the line's end if there is none. */
function endOfString(text: string, start: number, closer: string): number {
  let index = start;
  while (index < text.length && text[index] !== closer && text[index] !== "\n") {
    index += text[index] === "\\" && text[index + 1] !== "\n" ? 2 : 1;
  }
  return index;
}

function unescaped(content: string, quote: string, line: number): string {
  if (!content.includes("\\")) return content;
  const mark = quote === "'" ? "'" : '"';
  // json5 writes to the console when it meets a bare line separator.
  const source = content.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
  try {
    return JSON5.parse<string>(mark + source + mark);
  } catch {
    throw invalid(line, `${shown(content)} has a broken escape. Write a backslash as two.`);
  }
}

/** With `closesAtEnd`, brackets may be left open, as they are in an excerpt of a program. */
export function readBrackets(
  text: string,
  room: Room,
  { firstLine = 1, closesAtEnd = false } = {},
): Tree[] {
  const root: Tree[] = [];
  const open: Group[] = [];
  let line = firstLine;
  for (let index = 0; index < text.length; ) {
    TOKEN.lastIndex = index;
    const [found, blank, word] = TOKEN.exec(text)!;
    const items = open.at(-1)?.items ?? root;
    const closingQuote = QUOTES.get(found);
    index += found.length;
    if (blank !== undefined) {
      line += countLineBreaks(blank);
    } else if (closingQuote !== undefined) {
      const end = endOfString(text, index, closingQuote);
      const isClosed = text[end] === closingQuote;
      if (!isClosed && open.length > 0) throw invalid(line, "A quote is never closed. Close it.");
      room.take(BRACKETS_BYTES.word);
      items.push({ kind: "string", text: unescaped(text.slice(index, end), found, line), line });
      index = isClosed ? end + 1 : end;
    } else if (CLOSERS.has(found)) {
      const group: Group = { kind: "group", text: found, items: [], line };
      room.take(BRACKETS_BYTES.group);
      items.push(group);
      open.push(group);
      enforce(room.limits, "nesting", open.length, `Check the brackets on line ${line}.`);
    } else if (")]}".includes(found)) {
      const opener = open.pop();
      if (opener ? CLOSERS.get(opener.text) !== found : !closesAtEnd) {
        throw invalid(line, `This "${found}" matches no opening bracket. Check the brackets.`);
      }
    } else {
      const kind = word === undefined ? "sign" : "word";
      room.take(BRACKETS_BYTES[kind]);
      items.push({ kind, text: found, line });
    }
  }
  const last = open.at(-1);
  if (last && !(closesAtEnd && open.every((group) => group.text === "{"))) {
    throw invalid(last.line, `This "${last.text}" is never closed. Add its closing bracket.`);
  }
  return root;
}

export function isSign(tree: Tree | undefined, ...signs: string[]): boolean {
  return tree?.kind === "sign" && signs.includes(tree.text);
}

/** Calls `visit` with every item at every depth, in the order of the text. */
export function eachTree(trees: Tree[], visit: (siblings: Tree[], index: number) => void): void {
  trees.forEach((tree, index) => {
    visit(trees, index);
    if (tree.kind === "group") eachTree(tree.items, visit);
  });
}
