import { enforce, type Limits } from "../limits.ts";
import { Agenda } from "./agenda.ts";

/**
 * A front is a piece at rest, from which the search will run on. This holds every front ever
 * made, so that the route can be read back, and hands them out in order of throws.
 */
export class Fronts {
  /** Where the piece came to rest. */
  cell: Float64Array;
  /** The front that it ran from, or -1. */
  parent: Int32Array;
  /** The roll that brought it here, after that run. */
  roll: Int32Array;
  /** The index of the first jump beyond `cell`. */
  nextJump: Int32Array;
  /** The throws after which it is within one roll of that jump. */
  throws: Float64Array;

  #count = 0;
  readonly #agenda = new Agenda();

  readonly #limits: Limits;

  constructor(expected: number, limits: Limits) {
    const capacity = Math.min(expected, limits.searchFronts);
    this.#limits = limits;
    this.cell = new Float64Array(capacity);
    this.throws = new Float64Array(capacity);
    this.parent = new Int32Array(capacity);
    this.roll = new Int32Array(capacity);
    this.nextJump = new Int32Array(capacity);
  }

  add(cell: number, parent: number, roll: number, nextJump: number, throws: number): void {
    if (this.#count === this.cell.length) this.#grow();
    const front = this.#count++;
    this.cell[front] = cell;
    this.parent[front] = parent;
    this.roll[front] = roll;
    this.nextJump[front] = nextJump;
    this.throws[front] = throws;
    this.#agenda.add(front, throws);
  }

  /** Takes out the waiting front with the fewest throws, or gives -1. */
  take(): number {
    return this.#agenda.take();
  }

  #grow(): void {
    enforce(this.#limits, "searchFronts", this.#count + 1, "Use fewer jumps, or a smaller die.");
    const capacity = Math.min(2 * this.#count, this.#limits.searchFronts);
    const enlarged = <T extends Float64Array | Int32Array>(values: T): T => {
      const larger = new (values.constructor as new (length: number) => T)(capacity);
      larger.set(values);
      return larger;
    };
    this.cell = enlarged(this.cell);
    this.throws = enlarged(this.throws);
    this.parent = enlarged(this.parent);
    this.roll = enlarged(this.roll);
    this.nextJump = enlarged(this.nextJump);
  }
}
