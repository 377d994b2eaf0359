/** Finds runs of rows of numbers, in brackets or bare, without keeping a token for each cell. */
import { countLineBreaks, eachLine } from "../../lines.ts";
import { BYTES, type Room } from "../../room.ts";
import { Scanner } from "../../scanner.ts";

/** A cell with nothing in it, as a spreadsheet leaves one. */
export const BLANK = Number.NaN;
/** The marker of an empty cell. `null`, `None`, `.` and `-` are read as this too. */
export const EMPTY = -1;

export interface GridRow {
  cells: number[];
  line: number;
  /** Its bounds in the text. */
  start: number;
  end: number;
  /** Whether a number in it has a plus sign. */
  hasPlus: boolean;
  /** What stands in it that is no cell. In a grid, that is a typing mistake. */
  faults: string[];
}

export interface Block {
  rows: GridRow[];
  bracketed: boolean;
}

const EMPTY_MARKS = /^(null|none|nil|nan|na|undefined|_+|x|\.|-)$/i;
/** A row with more is some other kind of text. */
const MOST_FAULTS = 2;
const END_LABELS = /^(start|end|finish|goal)$/i;

/** A mark has to be a whole cell: the dash of `3-38` and the `x` of `10x10` are not. */
function isEmptyMark(text: string, { start, text: word }: Scanner): boolean {
  const touchesNumber = /\d/.test(`${text[start - 1]}${text[start + word.length]}`);
  return EMPTY_MARKS.test(word) && !touchesNumber;
}

function parseRow(
  text: string,
  start: number,
  end: number,
  line: number,
  room: Room,
): GridRow | undefined {
  const scanner = new Scanner(text, start, end, line);
  const row: GridRow = { cells: [], line, start, end, hasPlus: false, faults: [] };
  let cellIsOpen = true;
  let delimited = false;
  let tabbed = false;
  const addCell = (cell: number) => room.need(row.cells.push(cell) * BYTES.growingCell);
  const delimit = () => {
    if (cellIsOpen) addCell(BLANK);
    cellIsOpen = true;
  };
  const usesTabs = !/[,;|]/.test(text.slice(start, Math.min(end, start + 2000)));
  for (;;) {
    const more = scanner.next();
    for (let tab = 0; usesTabs && tab < scanner.tabs; tab++) {
      delimit();
      tabbed = true;
    }
    if (!more) break;
    const { kind, text: word } = scanner;
    if (kind === "symbol" && (word === "," || word === ";" || word === "|")) {
      delimit();
      delimited = true;
    } else if (kind === "number" || isEmptyMark(text, scanner)) {
      addCell(kind === "number" ? scanner.value : EMPTY);
      row.hasPlus ||= kind === "number" && word === "+";
      cellIsOpen = false;
    } else if (row.cells.length === 0 && (word === "=" || word === ":")) {
      row.faults = [];
    } else if (!END_LABELS.test(word) && row.faults.push(word) > MOST_FAULTS) {
      return undefined;
    }
  }
  if (row.faults.length > 0 && row.cells.filter((cell) => !Number.isNaN(cell)).length < 2) {
    return undefined;
  }
  if (cellIsOpen && (delimited || tabbed)) addCell(BLANK);
  room.take(BYTES.gridRow + row.cells.length * BYTES.cell);
  // A copy has no spare capacity.
  row.cells = row.cells.slice();
  return row;
}

/** Between two rows stand only commas, a constructor such as `new int[]`, and labels. */
function partsRows(between: string): boolean {
  if (between.length > 400 || /snake|ladder|chute/i.test(between)) return true;
  const rest = between.replace(/[A-Za-z_][\w.!]*|[<>]|::|\[\]/g, "");
  return !/^[\s,;]*$/.test(rest);
}

export function bracketedBlocks(text: string, room: Room): Block[] {
  const blocks: Block[] = [];
  let rows: GridRow[] = [];
  let line = 1;
  let counted = 0;
  const close = () => {
    if (rows.length > 0) blocks.push({ rows, bracketed: true });
    rows = [];
  };
  for (const { index, 0: found } of text.matchAll(/[[({][^[\](){}]+[\])}]/g)) {
    line += countLineBreaks(text, counted, index);
    counted = index;
    // MATLAB parts the rows of one pair of brackets with semicolons.
    let start = index + 1;
    let rowLine = line;
    for (const [part] of found.slice(1, -1).matchAll(/(?<=^|;)[^;]*/g)) {
      const row = parseRow(text, start, start + part.length, rowLine, room);
      const previous = rows.at(-1);
      if (
        !row ||
        (previous && start === index + 1 && partsRows(text.slice(previous.end + 1, index)))
      ) {
        close();
      }
      if (row) {
        row.line += countLineBreaks(/^\s*/.exec(part)![0]);
        // Indentation and a trailing comma are not cells.
        while (Number.isNaN(row.cells.at(-1))) row.cells.pop();
        if (!part.includes(",")) row.cells = row.cells.filter((cell) => !Number.isNaN(cell));
        if (row.cells.length > 0) rows.push(row);
      }
      rowLine += countLineBreaks(part);
      start += part.length + 1;
    }
  }
  close();
  return blocks;
}

export function bareBlocks(text: string, room: Room): Block[] {
  const blocks: Block[] = [];
  let rows: GridRow[] = [];
  const close = () => {
    if (rows.length > 0) blocks.push({ rows, bracketed: false });
    rows = [];
  };
  eachLine(text, (start, end, line) => {
    const content = text.slice(start, end);
    const isRule = /^[-+=|: ]*$/.test(content) && /--|==|-:|:-|^ *$/.test(content);
    if (isRule) return;
    const row = parseRow(text, start, end, line, room);
    const width = rows.at(-1)?.cells.length ?? 0;
    const fitsGrid = row?.cells.includes(EMPTY) || (width > 2 && row?.cells.length === width);
    if (!row || (row.faults.length > 0 && !fitsGrid)) {
      close();
      return;
    }
    // The outer bars of a Markdown table are a frame.
    if (/^\s*\|.*\|\s*$/.test(content)) row.cells = row.cells.slice(1, -1);
    if (row.cells.length > 0) rows.push(row);
  });
  close();
  return blocks;
}
