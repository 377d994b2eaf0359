/** Many live games at once on workerd, each checked against its log. */
import assert from "node:assert/strict";
import { Client } from "../../client/index.ts";
import { verifyGame } from "../../shared/index.ts";
import { figure, withServer } from "./measure.ts";

const GAMES_AT_ONCE = 200;

/** Plays a game with a watcher, sending each roll twice at once. Gives its throws. */
async function playChecked(client) {
  const { id, hostToken, commitment } = await client.createGame({ board: "tutorial" });
  const watched = Array.fromAsync(client.follow(id));
  for (const name of ["ada", "bo"]) await client.join(id, hostToken, { name });
  const acknowledged = [];
  let game = await client.game(id);
  while (game.status === "playing") {
    const roll = () =>
      client.roll(id, hostToken, { seat: game.turn }, { key: `throw ${game.throws}` });
    const [first, twin] = await Promise.all([roll(), roll()]);
    assert.deepEqual(twin, first);
    acknowledged.push(first.move);
    game = first.game;
  }
  const log = await client.events(id);
  assert.deepEqual(
    log.filter(({ type }) => type === "move"),
    acknowledged,
  );
  assert.deepEqual(await watched, log);
  assert.deepEqual(verifyGame(game, log, { commitment }), {
    valid: true,
    throws: acknowledged.length,
  });
  return acknowledged.length;
}

export function load() {
  return withServer(async (origin) => {
    const began = performance.now();
    const throws = await Promise.all(
      Array.from({ length: GAMES_AT_ONCE }, () => playChecked(new Client(origin))),
    );
    const total = throws.reduce((sum, count) => sum + count);
    console.log(
      `\n${GAMES_AT_ONCE} games, ${total} throws, ${figure((performance.now() - began) / 1000)} s: none lost or doubled.`,
    );
  });
}
