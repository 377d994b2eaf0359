import type { Layout } from "../../shared/draw/layout.ts";
import type { Limits } from "../../shared/limits.ts";

const PIXELS_A_CELL = 80;
const SHORTEST_SIDE = 800;

/** The renderer's memory follows the pixels, and WebAssembly never gives memory back. */
export function pixelWidth({ width, height, columns, rows }: Layout, limits: Limits): number {
  const wanted = Math.max(SHORTEST_SIDE, PIXELS_A_CELL * Math.max(columns, rows));
  return Math.round((Math.min(wanted, limits.pngPixels) * width) / Math.max(width, height));
}
