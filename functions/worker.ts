import { app } from "./app.ts";
import type { Bindings } from "./env.ts";
import { warmUp } from "./warm-up.ts";

export { GameObject } from "./games/game-object.ts";
export { SpreadObject } from "./puzzles/spread-object.ts";

warmUp();

export default { fetch: app.fetch } satisfies ExportedHandler<Bindings>;
