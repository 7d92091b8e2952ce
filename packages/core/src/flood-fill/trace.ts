// Watches a real fill from outside, through the board and the work list that it is lent. So a fill has no code for being traced.
import { type Square, squareOf } from "../board.js";
import { HIDDEN_EMPTY, HIDDEN_MINE, type MineMap, OPEN_EMPTY, uncovered } from "../mine-map.js";
import { type Fill, WorkList } from "./fill.js";
import { fillRecursively } from "./recursive.js";

/** A fill step by step, where a step uncovers one square. Squares are indexes by rows. */
export interface FillTrace {
  readonly order: readonly number[];
  /** What a depth counts: the calls, the entries of the list, or the open empty squares that have a hidden neighbour. */
  readonly depthOf: "calls" | "list" | "rim";
  /** The depth after each step. */
  readonly depths: readonly number[];
  /** For each step, the later one from which its square no longer waits. A number never does. */
  readonly doneAt: readonly number[];
  readonly peak: number;
  /** Set where the call stack ran out, or the fill threw. The steps are then those up to there. */
  readonly error?: string;
}

/** A typed array that tells of each entry that is written or read. */
function watched<T extends Int8Array | Int32Array>(
  array: T,
  onWrite: (at: number, value: number) => void,
  onRead?: (at: number) => void,
): T {
  return new Proxy(array, {
    get(target, key) {
      const value = target[key as unknown as number] as unknown;
      if (typeof value === "function") return value.bind(target);
      if (key !== "length") onRead?.(Number(key));
      return value;
    },
    set(target, key, value) {
      onWrite(Number(key), value);
      target[Number(key)] = value;
      return true;
    },
  });
}

class Watcher extends WorkList {
  readonly order: number[] = [];
  readonly depths: number[] = [];
  readonly doneAt: number[] = [];
  /** The steps whose empty squares have yet to join the list, and those that have, by their place in it. */
  private unlisted: number[] = [];
  private readonly listed = new Map<number, number[]>();
  /** For recursion: the steps whose calls have not returned. */
  private readonly calls: number[] | null;

  constructor(
    private readonly map: MineMap,
    isRecursive: boolean,
  ) {
    super();
    this.calls = isRecursive ? [] : null;
  }

  override reserve(length: number): Int32Array {
    const entries = super.reserve(length);
    return this.calls
      ? entries
      : watched(
          entries,
          (at) => this.put(at),
          (at) => this.take(at),
        );
  }

  uncover(square: number, value: number): void {
    // A fill that gives up hides its squares again.
    if (value <= 0) return;
    const { calls, order } = this;
    // A call returns only once all its neighbours are open, so this square's caller is the deepest one beside it.
    while (calls?.length && !this.touches(order[calls[calls.length - 1]], square))
      this.doneAt[calls.pop() as number] = order.length;
    if (value === OPEN_EMPTY) (calls ?? this.unlisted).push(order.length);
    this.doneAt.push(value === OPEN_EMPTY ? Number.POSITIVE_INFINITY : order.length);
    this.depths.push(calls?.length ?? this.listed.size);
    order.push(square);
  }

  private touches(a: number, b: number): boolean {
    const [one, other] = [squareOf(this.map, a), squareOf(this.map, b)];
    return Math.abs(one[0] - other[0]) <= 1 && Math.abs(one[1] - other[1]) <= 1;
  }

  /** An entry may take several places. Its squares are kept at the first. */
  private put(at: number): void {
    if (this.unlisted.length === 0) return;
    this.listed.set(at, this.unlisted);
    this.unlisted = [];
    this.depths[this.depths.length - 1] = this.listed.size;
  }

  private take(at: number): void {
    for (const step of this.listed.get(at) ?? []) this.doneAt[step] = this.order.length;
    this.listed.delete(at);
  }
}

/** Opens a square on a copy of a map, as `openAt` would with this fill. */
export function traceFill(fill: Fill, map: MineMap, [row, col]: Square): FillTrace {
  const start = row * map.width + col;
  const depthOf = fill === fillRecursively ? "calls" : "list";
  const watcher = new Watcher(map, depthOf === "calls");
  const { order, depths, doneAt } = watcher;
  const squares = watched(map.squares.slice(), (at, value) => watcher.uncover(at, value));
  try {
    if (squares[start] === HIDDEN_EMPTY) fill({ ...map, squares }, row, col, watcher);
    else if (squares[start] !== HIDDEN_MINE) squares[start] = uncovered(squares[start]);
    return { order, depthOf, depths, doneAt, peak: watcher.peak };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The stack may have run out in the middle of noting a step.
    const peak = depths.reduce((most, depth) => Math.max(most, depth), 0);
    return {
      order,
      depthOf,
      depths: depths.slice(0, order.length),
      doneAt,
      peak,
      error: `ran out of call stack, ${peak} calls deep`,
    };
  }
}
