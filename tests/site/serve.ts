import { startScratchServer } from "../scratch-server.ts";

export default async function serve() {
  const { origin, stop } = await startScratchServer();
  process.env.SITE_URL = origin;
  return stop;
}
