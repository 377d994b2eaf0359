import { z } from "@hono/zod-openapi";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { attempt, SerpentineError } from "../../shared/errors.ts";
import type { Limits } from "../../shared/limits.ts";
import { pictureName } from "../addresses.ts";
import { puzzleFor } from "../routes/puzzles.ts";
import { QUESTIONS } from "../routes/questions.ts";
import { brief } from "./brief.ts";

const PATHS_FOR_A_MODEL = 10;
const annotations = { readOnlyHint: true, openWorldHint: false };

function toolResult(work: () => object) {
  const answer = attempt(work);
  const isError = answer instanceof SerpentineError;
  const text = JSON.stringify(isError ? answer : brief(answer));
  return { content: [{ type: "text" as const, text }], isError };
}

function serverFor(origin: string, limits: Limits): McpServer {
  const server = new McpServer({ name: "serpentine", version: "1" });
  for (const question of QUESTIONS) {
    const { name, summary: title, description, request: inputSchema } = question;
    const defaults = name === "paths" ? { limit: PATHS_FOR_A_MODEL } : {};
    server.registerTool(name, { title, description, inputSchema, annotations }, (input) =>
      toolResult(() => question.run(question.check({ ...defaults, ...input }, limits), origin)),
    );
  }
  server.registerTool(
    "puzzle",
    {
      title: "The puzzle of the day",
      description:
        "A Snakes & Ladders board on which you choose each roll, to finish in the fewest throws. It gives no answer; solve does.",
      inputSchema: z.strictObject({
        date: z.string().optional().describe("YYYY-MM-DD, or today by default."),
      }),
      annotations,
    },
    ({ date = "today" }) =>
      toolResult(() => {
        const puzzle = puzzleFor(date);
        return {
          ...puzzle,
          imageUrl: `${origin}/api/v1/puzzles/${puzzle.date}/${pictureName(limits)}`,
        };
      }),
  );
  return server;
}

/** Streamable HTTP with no session: each request stands alone, as a Worker's must. */
export function answerMcp(request: Request, limits: Limits): Promise<Response> {
  const { origin } = new URL(request.url);
  return createMcpHandler(() => serverFor(origin, limits)).fetch(request);
}
