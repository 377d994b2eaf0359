import { env } from "cloudflare:workers";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { app } from "../../functions/app.ts";
import { jsonBody } from "../../functions/json-answer.ts";
import { simulate } from "../../shared/index.ts";
import { call, ORIGIN, post } from "./api.ts";

const AS_JSON = { "Content-Type": "application/json" };
const AS_MCP = { ...AS_JSON, Accept: "application/json, text/event-stream" };

const onFreePlan = (path, init) =>
  app.request(`${ORIGIN}/api/v1/${path}`, init, { ...env, PLAN: "free" });

describe("a body past a limit is refused, with the limit's name", () => {
  test.each([
    ["solve", `{"board": [${"[],".repeat(2_000_000)}[]]}`, 422, "readingBytes"],
    ["solve", `{"board": ${"[".repeat(64)}${"]".repeat(64)}}`, 422, "nesting"],
    ["solve", `{"board": {"size": ${"9".repeat(201)}}}`, 422, "digits"],
    ["puzzles/2026-01-01/attempts", `{"rolls": [${"1,".repeat(9000)}1]}`, 413, "smallBodyBytes"],
    ["mcp", `{"jsonrpc": "2.0", "method": "${"x".repeat(300_000)}"}`, 413, "mcpBytes"],
  ])("case %#, at %s", async (path, text, status, limit) => {
    expect((await post(path, text, AS_JSON)).body).toMatchObject({ status, limit });
  });

  test("JSON that is too large is not read as pasted text instead", async () => {
    const { body } = await post("solve", `{"board": [${"{},".repeat(2_000_000)}{}]}`);
    expect(body.detail).toMatch(/"readingBytes".* Send less/);
  });

  test("brackets and digits inside a JSON string are left to its own reader", async () => {
    const seed = `\\"${"[".repeat(100)}`;
    const { status, body } = await post("simulate", { board: "tutorial", seed });
    expect([status, body.seed]).toEqual([200, seed]);
  });

  test("a Content-Length that is too low does not let a body through", async () => {
    const init = { method: "POST", body: " ".repeat(40_000), headers: { "Content-Length": "4" } };
    expect((await onFreePlan("solve", init)).status).toBe(413);
  });
});

test("MCP takes no batches, which would multiply the limits", async () => {
  const message = { jsonrpc: "2.0", id: 1, method: "tools/list" };
  const { status, body } = await post("mcp", ` ${JSON.stringify([message])}`, AS_MCP);
  expect([status, body.error.message]).toEqual([400, expect.stringMatching(/one message/)]);
});

describe("a large answer", () => {
  test("is streamed whole, with the usual headers", async () => {
    const request = { board: { size: 1e9 }, seed: "🐍", players: ["蛇", "bo"] };
    const { body, headers } = await post("simulate", request);
    expect(body).toEqual(simulate(request));
    expect(Object.fromEntries(headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "cache-control": "no-store",
      "content-type": "application/json",
      "x-content-type-options": "nosniff",
    });
  });

  test("is the text that JSON.stringify gives", () => {
    const repeated = fc.tuple(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(0, 1, 3000, 30_000));
    const list = repeated.map(([value, length]) => Array(length).fill(value));
    const field = fc.oneof(list, fc.array(list, { maxLength: 3 }), fc.constant(undefined));
    return fc.assert(
      fc.asyncProperty(fc.dictionary(fc.string(), field, { maxKeys: 3 }), async (fields) => {
        const answer = { ...fields, long: ["🐍".repeat(140_000), undefined, { fields }] };
        const body = jsonBody(answer);
        expect(body).toBeInstanceOf(ReadableStream);
        expect((await new Response(body).text()) === JSON.stringify(answer)).toBe(true);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe("pictures", () => {
  test.each([
    ["1.2501.0.0.z", "pictureCells"],
    [`1.2500.0.${Array.from({ length: 501 }, (_, i) => `${i + 2}-1`).join("-")}.z`, "pictureJumps"],
  ])("case %# is too large", async (code, limit) => {
    expect(await (await call(`boards/${code}/board.svg`)).json()).toMatchObject({
      status: 422,
      limit,
    });
  });

  test("the free plan links an SVG, and says so when asked for a PNG", async () => {
    const { imageUrl } = await (
      await onFreePlan("solve", { method: "POST", body: "classic" })
    ).json();
    const picture = await onFreePlan(imageUrl.split("/api/v1/")[1]);
    expect(picture.headers.get("Content-Type")).toBe("image/svg+xml");
    expect(await (await onFreePlan("boards/classic/board.png")).json()).toMatchObject({
      limit: "pngPixels",
      detail: expect.stringMatching(/board\.svg/),
    });
  });

  test("a board too large for the free plan's pictures still has its page", async () => {
    const answer = await (
      await onFreePlan("solve", { method: "POST", body: "size 900\n4 14" })
    ).json();
    expect([answer.shareUrl, answer.imageUrl]).toEqual([
      `${ORIGIN}/solve/?board=1.900.0.4-14.z`,
      undefined,
    ]);
  });
});
