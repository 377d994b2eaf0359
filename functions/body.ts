import { SerpentineError } from "../shared/errors.ts";
import type { Limits } from "../shared/limits.ts";
import { decodeText } from "../shared/read/decode.ts";
import { grouped } from "../shared/words.ts";

/** A client that is cut off while it still sends never sees the 413, so a little more is read. */
const DRAINED_MULTIPLE = 4;

const MENDS = {
  bodyBytes: "Send a large board as {size, jumps}, or use the library.",
  mcpBytes: "Send a large board or graph to its own route.",
  smallBodyBytes: "This route takes only a few short fields.",
};

/** A body of unknown length, or undefined if it is too long. */
async function streamedBytes(request: Request, mostBytes: number): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of request.body ?? []) {
    length += chunk.length;
    if (length <= mostBytes) chunks.push(chunk);
    else if (length > mostBytes * DRAINED_MULTIPLE) break;
  }
  if (length > mostBytes) return undefined;
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks.splice(0)) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** The body as text, read no further than the limit allows, with or without `Content-Length`. */
export async function readBody(
  request: Request,
  limits: Limits,
  limit: keyof typeof MENDS,
): Promise<string> {
  const mostBytes = limits[limit];
  // The runtime holds a body to its stated length, and reads it whole far faster than as a stream.
  const isKnownToFit = Number(request.headers.get("Content-Length") ?? Number.NaN) <= mostBytes;
  const bytes = isKnownToFit ? await request.bytes() : await streamedBytes(request, mostBytes);
  if (bytes && bytes.length <= mostBytes) return decodeText(bytes);
  const detail = `The body is larger than ${grouped(mostBytes)} bytes. ${MENDS[limit]}`;
  throw new SerpentineError("body-too-large", detail, { limit });
}

export function isSentAsJson(request: Request): boolean {
  return /^application\/(?:[\w.-]+\+)?json\b/i.test(request.headers.get("Content-Type") ?? "");
}
