import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../scripts/server.ts";

/** Serves the build on a free port, with stored data of its own, as `npm start` would. */
export async function startScratchServer(options = {}) {
  const stateDir = mkdtempSync(join(tmpdir(), "serpentine-"));
  const server = await startServer({ port: 0, host: "127.0.0.1", stateDir, ...options });
  async function stop() {
    await server.dispose();
    rmSync(stateDir, { recursive: true });
  }
  return { origin: (await server.ready).origin, stop };
}
