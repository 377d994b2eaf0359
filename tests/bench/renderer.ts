/** The memory that the PNG renderer comes to hold, which V8's figures leave out. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { pixelWidth } from "../../functions/pictures/pixels.ts";
import { boardSvg } from "../../shared/draw/board.ts";
import { layoutOf } from "../../shared/draw/layout.ts";
import { solve } from "../../shared/index.ts";
import { DEFAULT_LIMITS as LIMITS } from "../../shared/limits.ts";
import { boardPreset } from "../../shared/track/presets.ts";
import { randomBoard, upTo } from "../generated.ts";
import { printHeader, printRow } from "./measure.ts";

const { pictureCells: size, pictureJumps: jumps } = LIMITS;
const BOARDS = {
  "`classic`": boardPreset("classic").board,
  "the most cells and jumps": randomBoard(size, jumps),
  "the same, with snakes as long as the board": {
    size,
    jumps: upTo(jumps).map((index) => [size - 2 * index, 2 + ((index * 7) % jumps)]),
  },
};

const fileOf = (name) => readFileSync(fileURLToPath(import.meta.resolve(name)));

/** The library does not show its memory, so that is caught as it is made. */
async function startRenderer() {
  const { instantiate } = WebAssembly;
  const made = Promise.withResolvers();
  WebAssembly.instantiate = (...parts) => {
    made.resolve(instantiate(...parts));
    return made.promise;
  };
  await initWasm(fileOf("@resvg/resvg-wasm/index_bg.wasm"));
  WebAssembly.instantiate = instantiate;
  return (await made.promise).instance.exports.memory;
}

export async function printRendererMemory() {
  const memory = await startRenderer();
  const fontBuffers = [fileOf("@fontsource/inter/files/inter-latin-700-normal.woff2")];
  printHeader("PNG, one after another", "the renderer's memory, MB");
  for (const [name, board] of Object.entries(BOARDS)) {
    const layout = layoutOf(board.size, 1);
    const renderer = new Resvg(boardSvg(board, layout, { route: solve({ board }).route }), {
      fitTo: { mode: "width", value: pixelWidth(layout, LIMITS) },
      font: { fontBuffers, defaultFontFamily: "Inter", sansSerifFamily: "Inter" },
    });
    const image = renderer.render();
    image.asPng();
    image.free();
    renderer.free();
    printRow(name, Math.round(memory.buffer.byteLength / 1e6));
  }
}
