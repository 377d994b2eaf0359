import { afterAll } from "vitest";
import { startScratchServer } from "../scratch-server.ts";

/** Serves the build for one file of tests, and gives its origin. */
export async function serveBuild() {
  const { origin, stop } = await startScratchServer();
  afterAll(stop);
  return origin;
}
