import { tidyLines } from "../lines.ts";
import { BYTES, type Room } from "../room.ts";

const SUPERSCRIPT_DIGITS = /[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g;
const WIDE_FORMS = /[\u00b2\u00b3\u00b9\u2070-\u2079\uff01-\uff5e]/g;
/** It ends before an ASCII character, so it parts no sign from what belongs to it. */
const SLICE = /[\s\S]{1,65536}[\u0080-\uffff]*/g;

const ENTITIES: Record<string, string> = { gt: ">", lt: "<", amp: "&", quot: '"', rarr: "->" };

/** For a pattern that may match in every cell of a matrix, which the census does not allow for. */
function checked(pattern: RegExp, text: string, room: Room): RegExp {
  let matches = 0;
  while (pattern.test(text)) matches++;
  if (matches > 0) room.needToRewrite(text, matches * BYTES.replacement);
  return pattern;
}

/** A slice at a time, since a matrix may have a million, and each takes memory to replace. */
function plainCharacters(text: string, room: Room): string {
  if (!/[\u0080-\uffff]/.test(text)) return text;
  return text.replace(SLICE, (slice) => plainSlice(slice, room));
}

function plainSlice(text: string, room: Room): string {
  return text
    .replace(checked(SUPERSCRIPT_DIGITS, text, room), "^$&")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(checked(WIDE_FORMS, text, room), (wide) => wide.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212\ufe63]/g, "-")
    .replace(/[→⇒⟶⟹➔➜➝➞➡⇨↦↗↘↑↓⬆⬇⤴⤵►▶]\ufe0f?/gu, "->")
    .replace(/[←⇐⟵⬅]\ufe0f?/gu, "<-")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[•◦▪‣]/g, "- ")
    .replaceAll("×", "x")
    .replaceAll("、", ",")
    .replaceAll("…", "...")
    .replaceAll("🐍", " snake ")
    .replaceAll("🪜", " ladder ");
}

/** Where cells are parted by semicolons or tabs, `2,0` is how a spreadsheet writes `2.0`. */
function plainDecimals(text: string, room: Room): string {
  const decimalCommas = /[;\t]"?-?\d+,0{1,2}(?!\d)/.test(text) && !/\d,(?!0{1,2}(?!\d))/.test(text);
  return decimalCommas ? text.replace(checked(/(?<=\d),(?=0)/g, text, room), ".") : text;
}

/** `"1,200"` in a CSV file, and "from 1,200 to 1,500" in a sentence, are grouped thousands. */
function plainThousands(text: string, room: Room): string {
  const ungroup = (found: string) => found.replaceAll(",", "");
  const grouped = String.raw`[1-9]\d{0,2}(?:,\d{3}){1,5}`;
  const asCell = new RegExp(`"${grouped}"(?=[,;\\t]"?\\d)|(?<=\\d"?[,;\\t])"${grouped}"`, "g");
  const asSize = new RegExp(`(?<![\\d,])${grouped}(?=[ -](?:cell|square|tile|space))`, "gi");
  const afterKey = new RegExp(`(?<=(?:size|cells|squares)"? ?[:=]? ?)${grouped}(?![\\d])`, "gi");
  const inSentence = new RegExp(
    `(?<=\\bfrom )${grouped}(?= to )|(?<=\\d to )${grouped}(?!\\d| to )`,
    "gi",
  );
  if (!/\d,\d{3}/.test(text) || !/["a-z]/i.test(text)) return text;
  return [asCell, asSize, afterKey, inSentence].reduce(
    (so, each) => so.replace(checked(each, so, room), ungroup),
    text,
  );
}

/** Undoes the escapes of a quoted string, of Markdown and of LaTeX. */
function withoutEscapes(text: string): string {
  if (!text.includes("\\")) return text;
  // Only a text that is one string has its lines written as `\n`.
  const lineBreak = text.trim().includes("\n") ? " " : "\n";
  return text
    .replace(/\\times\b/g, "x")
    .replace(/\\(?:to|rightarrow|mapsto)\b/g, "->")
    .replace(/\\text\{(\w+)\}/g, "$1")
    .replace(/(?:\\r)?\\n/g, lineBreak)
    .replace(/\\[()]/g, " ")
    .replace(/\\(["*_{}[\].-])/g, "$1");
}

/** Notations for a number or a pair that would read as something else. */
function plainNotation(text: string, room: Room): string {
  const bold = /(?<![\w)*])\*\*(?=\S)([^*\n]{1,80})\*\*/g;
  const spreadsheetError = /#(?:DIV\/0!|N\/A|NAME\?|(?:REF|VALUE|NUM|NULL)!)/g;
  const dottedPair = /\((\d+) \. (\d+)\)/g;
  const joinedInitial = /\b([LSC])(\d+ ?(?:-|->) ?\d+)(?![\d ]{0,9}[-\d])/g;
  return text
    .replace(bold, "$1")
    .replace(spreadsheetError, "ERROR")
    .replace(dottedPair, "($1, $2)")
    .replace(checked(joinedInitial, text, room), "$1 $2");
}

/** One spelling for what means the same. Lines stay in place. */
export function normalize(text: string, room: Room): string {
  const unescaped = tidyLines(text).replace(
    /&(gt|lt|amp|quot|rarr|nbsp);/g,
    (_, name: string) => ENTITIES[name] ?? " ",
  );
  const steps = [withoutEscapes, plainCharacters, plainNotation, plainDecimals, plainThousands];
  return steps.reduce((plain, step) => step(plain, room), unescaped);
}
