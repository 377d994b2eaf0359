#!/usr/bin/env node
import { checkAnalyze, runAnalyze } from "../shared/analyze/analyze.ts";
import { SerpentineError } from "../shared/errors.ts";
import { limitsOf } from "../shared/limits.ts";
import type { Note } from "../shared/notes.ts";
import { runPaths } from "../shared/paths/paths.ts";
import { checkPaths } from "../shared/paths/request.ts";
import { checkSimulate, runGame } from "../shared/simulate/simulate.ts";
import { checkSolve, runSolve } from "../shared/solve/solve.ts";
import { type Invocation, readInvocation } from "./arguments.ts";
import { playInParts } from "./batches.ts";
import { HELP } from "./help.ts";
import { reportAnalysis, reportBatch, reportGame, reportPaths, reportSolve } from "./report.ts";

const EXIT = { answered: 0, noWay: 1, badInput: 2, pastLimit: 3 };

/** The limits that exist to protect a shared server are lifted. */
const limits = limitsOf({
  limits: {
    bodyBytes: 2 ** 28,
    readingBytes: 1e9,
    searchCells: 1e8,
    solveSteps: 1e11,
    searchFronts: 1e8,
    routeSteps: 1e7,
    analyzeCells: 1e7,
    exactBits: 1e10,
    games: 1e15,
    simulateThrows: Number.POSITIVE_INFINITY,
  },
});

interface Outcome {
  answer: { notes: Note[] };
  lines: string[];
  hasWay: boolean;
}

function outcomeOf({ command, fields }: Invocation): Outcome {
  switch (command) {
    case "solve": {
      const answer = runSolve(checkSolve(fields, limits));
      return {
        answer,
        lines: reportSolve(answer),
        hasWay: answer.reachable || answer.cases !== undefined,
      };
    }
    case "simulate": {
      const job = checkSimulate(fields, limits);
      if (job.games === undefined) {
        const answer = runGame(job);
        return {
          answer,
          lines: reportGame(answer),
          hasWay: !answer.notes.some(({ code }) => code === "cannot-end"),
        };
      }
      const answer = playInParts(job, job.games, process.stderr);
      return { answer, lines: reportBatch(answer), hasWay: answer.finished > 0 };
    }
    case "analyze": {
      const answer = runAnalyze(checkAnalyze(fields, limits));
      return { answer, lines: reportAnalysis(answer), hasWay: answer.finishProbability > 0 };
    }
    case "paths": {
      const answer = runPaths(checkPaths(fields, limits));
      return { answer, lines: reportPaths(answer), hasWay: answer.total !== "0" };
    }
  }
}

/** A name in a file must not be able to send the terminal commands. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, "\ufffd");
}

async function main(words: string[]): Promise<number> {
  if (words.length === 0 || words.includes("--help") || words.includes("-h")) {
    (words.length === 0 ? process.stderr : process.stdout).write(HELP);
    return words.length === 0 ? EXIT.badInput : EXIT.answered;
  }
  const asJson = words.includes("--json");
  try {
    const { answer, lines, hasWay } = outcomeOf(await readInvocation(words));
    for (const { message } of answer.notes) console.error(`note: ${printable(message)}`);
    console.log(asJson ? JSON.stringify(answer) : lines.map(printable).join("\n"));
    return hasWay ? EXIT.answered : EXIT.noWay;
  } catch (error) {
    if (!(error instanceof SerpentineError)) throw error;
    console.error(`error: ${printable(error.detail)}`);
    if (asJson) console.log(JSON.stringify(error));
    return error.code === "limit-exceeded" ? EXIT.pastLimit : EXIT.badInput;
  }
}

process.exitCode = await main(process.argv.slice(2));
