/** Answers as JSON. A large one is written a piece at a time, and is never held as one string. */

/** About how many characters go in one piece. */
const PIECE = 64 * 1024;
const CHARACTERS_A_VALUE = 12;

/** What is left of `room` after a rough count of the value's characters. It stops below zero. */
function roomAfter(value: unknown, room: number): number {
  let left = room - CHARACTERS_A_VALUE - (typeof value === "string" ? value.length : 0);
  if (typeof value !== "object" || value === null) return left;
  const parts = Array.isArray(value) ? value : Object.values(value);
  for (let index = 0; index < parts.length && left >= 0; index++) {
    left = roomAfter(parts[index], left);
  }
  return left;
}

function* listPieces(list: readonly unknown[]): Generator<string> {
  yield "[";
  for (let first = 0, end = 0; first < list.length; first = end) {
    if (first > 0) yield ",";
    let room = PIECE;
    for (; end < list.length; end++) {
      room = roomAfter(list[end], room);
      if (room < 0) break;
    }
    if (end > first) yield JSON.stringify(list.slice(first, end)).slice(1, -1);
    else yield* piecesOf(list[end++]);
  }
  yield "]";
}

function* piecesOf(value: unknown): Generator<string> {
  if (typeof value !== "object" || value === null || roomAfter(value, PIECE) >= 0) {
    yield JSON.stringify(value);
  } else if (Array.isArray(value)) {
    yield* listPieces(value);
  } else {
    const entries = Object.entries(value).filter(([, field]) => field !== undefined);
    yield "{";
    for (const [index, [key, field]] of entries.entries()) {
      yield `${index > 0 ? "," : ""}${JSON.stringify(key)}:`;
      yield* piecesOf(field);
    }
    yield "}";
  }
}

/** The text of `JSON.stringify`, for plain data. */
export function jsonBody(answer: object): string | ReadableStream<Uint8Array> {
  if (roomAfter(answer, 4 * PIECE) >= 0) return JSON.stringify(answer);
  const pieces = piecesOf(answer);
  const encoder = new TextEncoder();
  return new ReadableStream({
    pull(controller) {
      let text = "";
      let next = pieces.next();
      for (; !next.done; next = pieces.next()) {
        text += next.value;
        if (text.length >= PIECE) break;
      }
      if (text !== "") controller.enqueue(encoder.encode(text));
      if (next.done) controller.close();
    },
  });
}
