import { SerpentineError } from "../errors.ts";

const BINARY_KINDS: [signature: string, kind: string, mend: string][] = [
  ["PK\x03\x04", "a zip archive or a workbook", "Save the sheet as CSV, or paste its cells."],
  ["\xd0\xcf\x11\xe0", "an old Office file", "Save it as CSV, or paste its cells."],
  ["\x1f\x8b", "a gzip archive", "Unpack it first."],
  ["%PDF-", "a PDF", "Paste its text."],
  ["\x89PNG", "a picture", "Type the board out as text."],
  ["\xff\xd8\xff", "a picture", "Type the board out as text."],
  ["GIF8", "a picture", "Type the board out as text."],
];

const UTF_8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

function startsWith(bytes: Uint8Array, signature: string): boolean {
  let index = 0;
  while (index < signature.length && bytes[index] === signature.charCodeAt(index)) index++;
  return index === signature.length;
}

/** UTF-16 shows itself by its byte-order mark, or by a zero in every other byte. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 512);
  if (!sample.includes(0)) return undefined;
  const zerosAt = (parity: number) => sample.filter((b, i) => b === 0 && i % 2 === parity).length;
  if (zerosAt(1) > sample.length / 4) return "utf-16le";
  if (zerosAt(0) > sample.length / 4) return "utf-16be";
  return undefined;
}

/**
 * A file's bytes as text, whether it was saved as UTF-8, UTF-16 or Windows-1252.
 *
 * @example
 * solve({ board: decodeText(await readFile("board.csv")) });
 */
export function decodeText(bytes: Uint8Array): string {
  const binary = BINARY_KINDS.find(([signature]) => startsWith(bytes, signature));
  if (binary) throw new SerpentineError("not-text", `This is ${binary[1]}, not text. ${binary[2]}`);

  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return UTF_8.decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
