import { Budget, type Limits } from "../limits.ts";

/** What all the searches of one request share: their steps, and the length of their routes. */
export class SolveBudget extends Budget {
  readonly route: Budget;

  constructor(limits: Limits) {
    super(limits, "solveSteps", "Use fewer cells or rolls, or leave out count.");
    this.route = new Budget(
      limits,
      "routeSteps",
      "Use fewer boards or jumps, or use the command line.",
    );
  }
}
