/** How many throws ahead an entry may be, and still go in a bucket. A power of two. */
const HORIZON = 32;

/**
 * A priority queue for a search whose keys never go down. Most entries are due within a few
 * throws, and go in a ring of buckets at no cost; only the far ones need a heap.
 */
export class Agenda {
  readonly #buckets = new Array<number[] | undefined>(HORIZON);
  readonly #heap: { entry: number; due: number }[] = [];
  #inBuckets = 0;
  #now = 0;
  #bucketOfNow = 0;

  add(entry: number, due: number): void {
    const wait = due - this.#now;
    if (wait >= HORIZON) {
      this.#pushFar({ entry, due });
      return;
    }
    const bucket = (this.#bucketOfNow + wait) & (HORIZON - 1);
    this.#buckets[bucket] ??= [];
    this.#buckets[bucket].push(entry);
    this.#inBuckets++;
  }

  /** Takes out an entry that is due soonest, or gives -1. */
  take(): number {
    const heap = this.#heap;
    while (this.#inBuckets > 0) {
      if (heap.length > 0 && heap[0]!.due === this.#now) return this.#popFar();
      const bucket = this.#buckets[this.#bucketOfNow];
      if (bucket?.length) {
        this.#inBuckets--;
        return bucket.pop()!;
      }
      this.#now++;
      this.#bucketOfNow = (this.#bucketOfNow + 1) & (HORIZON - 1);
    }
    if (heap.length === 0) return -1;
    this.#now = heap[0]!.due;
    return this.#popFar();
  }

  #pushFar(item: { entry: number; due: number }): void {
    const heap = this.#heap;
    let slot = heap.length;
    for (
      let above = (slot - 1) >> 1;
      slot > 0 && heap[above]!.due > item.due;
      above = (slot - 1) >> 1
    ) {
      heap[slot] = heap[above]!;
      slot = above;
    }
    heap[slot] = item;
  }

  #popFar(): number {
    const heap = this.#heap;
    const { entry } = heap[0]!;
    const last = heap.pop()!;
    if (heap.length === 0) return entry;
    let slot = 0;
    for (let below = 1; below < heap.length; below = 2 * slot + 1) {
      if (below + 1 < heap.length && heap[below + 1]!.due < heap[below]!.due) below++;
      if (heap[below]!.due >= last.due) break;
      heap[slot] = heap[below]!;
      slot = below;
    }
    heap[slot] = last;
    return entry;
  }
}
